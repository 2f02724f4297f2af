<script lang="ts">
  import type { Outfitting } from '../../../campaign/creation/rolling.ts'
  import { attempt } from '../../backend/act.ts'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Section from '../../ui/Section.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import type { Option } from '../../ui/types.ts'
  import ListField from '../shopping/ListField.svelte'
  import type { Recruit } from './recruit.ts'
  import type { Roller } from './roller.svelte.ts'

  /** A new character's spells and gear. */
  interface Props {
    form: Recruit
    outfit: Outfitting | undefined
    roller: Roller
  }

  let { form, outfit, roller }: Props = $props()

  const kits = $derived(form.dealt ? (outfit?.kits ?? []) : [])
  const tierOf = (name: string): number | undefined =>
    outfit?.spells.find((spell) => spell.name === name)?.tier

  function spellLabel(name: string, n: number): string {
    const tier = tierOf(name)
    const place = form.spells.slice(0, n + 1).filter((other) => tierOf(other) === tier).length
    if (tier === 0) return `Cantrip ${place}`
    return tier && tier > 1 ? `${outfit?.tierName} ${tier} spell ${place}` : `Spell ${place}`
  }

  /** Those of its tier that are not chosen already. */
  function inPlaceOf(name: string): Option<string>[] {
    const others = (outfit?.spells ?? [])
      .filter((spell) => spell.tier === tierOf(name) && !form.spells.includes(spell.name))
      .map((spell) => spell.name)
    return [...new Set([name, ...others])].sort().map((value) => ({ value, label: value }))
  }

  function takeKit(kit: string | null): void {
    if (kit) attempt(() => roller.roll(['gear'], { kit }))
  }
</script>

{#if form.spells.length > 0}
  <Section title="Spells">
    <div class="fields">
      {#each form.spells as name, n (n)}
        <SelectField
          label={spellLabel(name, n)}
          options={inPlaceOf(name)}
          bind:value={() => name, (chosen) => (form.spells[n] = chosen)}
        />
      {/each}
    </div>
  </Section>
{/if}
<Section title="Gear">
  {#if kits.length > 0}
    <div class="fields">
      <SelectField
        label="Kit"
        options={[
          ...kits.map(({ id, name }) => ({ value: id, label: name })),
          { value: null, label: 'Their own list' },
        ]}
        onchange={takeKit}
        bind:value={
          () => (kits.some(({ id }) => id === form.kit) ? form.kit : null),
          (kit) => (form.kit = kit)
        }
      />
    </div>
  {/if}
  <ListField
    label="Starting gear"
    name="gear"
    basket={outfit?.basket}
    isFree={!form.buysGear}
    onedit={() => (form.kit = null)}
    bind:text={form.gear}
  />
  {#if form.gear.trim()}<Checkbox label="They pay for it" bind:checked={form.buysGear} />{/if}
</Section>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
    gap: var(--space-3);
  }
</style>
