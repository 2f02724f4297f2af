<script lang="ts">
  import type { PlayView } from '../../characters/view.ts'
  import Table from '../../ui/Table.svelte'
  import FigureButton from './FigureButton.svelte'
  import NewSpell from './NewSpell.svelte'
  import type { Caster } from './spell-words.ts'
  import SpellRow from './SpellRow.svelte'

  /** With no caster, it lists the spells that come from no class. */
  let { play, caster }: { play: PlayView; caster?: Caster } = $props()

  const LIMITS = [
    ['cantrips', 'Cantrips'],
    ['known', 'Known'],
    ['prepared', 'Prepared'],
  ] as const

  const { id: characterId } = $derived(play)
  const { spells, prepares } = $derived(
    caster ?? { spells: play.otherSpells, prepares: 'nothing' as const },
  )
  const title = $derived(caster ? `${caster.className} spells` : 'Other spells')
  const isOneOfSeveral = $derived(play.casters.length > (caster ? 1 : 0))
</script>

<div class="stack" role="group" aria-label={title} style:--gap="var(--space-2)">
  <div class="figures row wrap">
    {#if isOneOfSeveral}<h3>{title}</h3>{/if}
    {#each LIMITS as [kind, label] (kind)}
      {const figure = $derived(caster?.limits[kind])}
      {#if caster && figure}
        {const count = $derived(caster.counts[kind])}
        <p>
          <span class="soft">{label}</span>
          <strong>
            <span class={{ danger: count > figure.value }}>{count}</span> of
            <FigureButton {characterId} {figure} />
          </strong>
        </p>
      {/if}
    {/each}
    {#each [caster?.save, caster?.attack].flatMap((each) => each ?? []) as figure (figure.key)}
      <p>
        <span class="soft">{figure.label}</span>
        <strong><FigureButton {characterId} {figure} /></strong>
      </p>
    {/each}
  </div>
  {#if spells.length > 0}
    <Table label={title}>
      {#snippet head()}
        <th class="tier">{play.tierName}</th>
        <th>Spell</th>
        {#if prepares !== 'nothing'}<th class="number">Prepared</th>{/if}
        <th><span class="visually-hidden">Remove</span></th>
      {/snippet}
      {#each spells as spell (`${spell.classId} ${spell.name}`)}
        <SpellRow {characterId} {spell} {prepares} />
      {/each}
    </Table>
  {/if}
  <NewSpell {play} {caster} />
</div>

<style>
  .figures {
    align-items: baseline;
    gap: var(--space-1) var(--space-4);
  }
  .figures:not(:has(*)) {
    display: none;
  }
  .tier {
    padding-right: 0;
  }
</style>
