<script lang="ts">
  import { act } from '../../backend/act.ts'
  import { call } from '../../backend/call.svelte.ts'
  import { discard, kept } from '../../backend/kept.svelte.ts'
  import { live } from '../../backend/live.svelte.ts'
  import type { PlayView } from '../../characters/view.ts'
  import Button from '../../ui/Button.svelte'
  import Form from '../../ui/Form.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import SuggestField from '../../ui/SuggestField.svelte'
  import { tierText, type Caster } from './spell-words.ts'

  /** With no caster, the spell comes from no class. */
  let { play, caster }: { play: PlayView; caster?: Caster } = $props()

  const whose = $derived({ characterId: play.id, classId: caster?.classId ?? '' })
  const draft = kept(
    () => `spell ${play.id} ${whose.classId}`,
    () => ({ name: '', tier: null as number | null }),
  )
  const typed = $derived(draft.name.trim())
  let isOpen = $state(false)

  const offers = live('spells.suggest', () =>
    isOpen || typed ? { ...whose, text: typed } : undefined,
  )
  const suggestions = $derived(
    (offers.value ?? []).map(({ name, tier, castable }) => ({
      name,
      detail: tierText(play, tier) + (castable || !caster ? '' : ' · not theirs to cast'),
    })),
  )
  const isListed = $derived(
    suggestions.some(({ name }) => name.toLowerCase() === typed.toLowerCase()),
  )
  /** Those who know their whole list write a spell down only to prepare it. */
  const prepared = $derived(caster?.knows === 'list' ? 1 : 0)

  /** A list that is being browsed stays open, for the next spell. */
  function added(): void {
    if (typed) isOpen = false
    discard(draft)
  }

  async function add(): Promise<void> {
    if (!typed) return void (isOpen = !isOpen)
    const tier = (isListed ? null : draft.tier) ?? undefined
    await call('spells.learn', { ...whose, name: typed, tier, prepared })
    added()
  }

  async function choose({ name }: { name: string }): Promise<void> {
    if (await act('spells.learn', { ...whose, name, prepared })) added()
  }
</script>

<Form onsubmit={add}>
  <SuggestField
    label="Add a spell{play.casters.length > 1 && caster ? ` as a ${caster.className}` : ''}"
    placeholder={prepared ? 'Prepare a spell' : 'Add a spell'}
    hideLabel
    {suggestions}
    onchoose={choose}
    bind:isOpen
    bind:value={draft.name}
  >
    {#snippet beside()}
      {#if typed && !isListed}
        <div class="tier">
          <NumberField
            label={play.tierName}
            placeholder={play.tierName}
            hideLabel
            min={0}
            max={20}
            bind:value={draft.tier}
          />
        </div>
      {/if}
      {#if typed || caster}
        <Button type="submit">{typed ? 'Add' : isOpen ? 'Close the list' : 'Browse'}</Button>
      {/if}
    {/snippet}
  </SuggestField>
</Form>

<style>
  .tier {
    width: 72px;
  }
</style>
