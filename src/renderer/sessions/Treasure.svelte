<script lang="ts">
  import type { LootView, SessionView } from '../../campaign/sessions/view.ts'
  import { figure } from '../../wording/words.ts'
  import { act } from '../backend/act.ts'
  import { live } from '../backend/live.svelte.ts'
  import { removeRow } from '../corrections/remove-row.ts'
  import type { LineEntry } from '../lines/line-entry.svelte.ts'
  import NewLines from '../lines/NewLines.svelte'
  import Button from '../ui/Button.svelte'
  import Section from '../ui/Section.svelte'
  import Table from '../ui/Table.svelte'
  import DivideFind from './DivideFind.svelte'
  import FindRow from './FindRow.svelte'

  interface Props {
    session: SessionView
    entry: LineEntry
    /** The characters who can be handed a find. */
    takers: number[]
  }

  let { session, entry, takers }: Props = $props()

  const LATEST_LEFT = 4

  const accounts = live('treasury.holders', () => ({ characterIds: takers }))
  const holders = $derived(accounts.value ?? [])
  const { loot, carried, leftBehind, haul, earns } = $derived(session)
  const total = $derived(haul.value.text + (earns.treasure ? ` · ${figure(haul.xp)} XP` : ''))
  let dividing = $state.raw<LootView>()
  let allLeft = $state(false)

  /** Removing a row loses the focus, so it moves to the input below the table. */
  async function refocus(gone: Promise<unknown>): Promise<void> {
    if (await gone) entry.field?.focus({ preventScroll: true })
  }
</script>

{#snippet rows(finds: LootView[])}
  {#each finds as find (find.id)}
    <FindRow
      loot={find}
      {session}
      {holders}
      ondivide={() => (dividing = find)}
      onremove={() => refocus(removeRow('loot.remove', find.id))}
      onrecover={() =>
        refocus(act('loot.setFate', { id: find.id, fate: 'home', sessionId: session.id }))}
    />
  {/each}
{/snippet}

<Section title="Treasure" figure={loot.length > 0 ? total : undefined}>
  <Table label="Treasure">
    {@render rows(loot)}
    {#snippet footer()}
      <NewLines
        {entry}
        label="Add treasure"
        placeholder="Type a find, such as {session.lootExample}, or paste a list"
        keys="Mod 2"
      />
    {/snippet}
  </Table>
</Section>

{#if carried.length > 0}
  <Section title="Carried from earlier sessions">
    <Table label="Carried from earlier sessions">{@render rows(carried)}</Table>
  </Section>
{/if}

{#if leftBehind.length > 0}
  <Section title="Left behind earlier">
    {#snippet actions()}
      {#if leftBehind.length > LATEST_LEFT}
        <Button small variant="quiet" onclick={() => (allLeft = !allLeft)}>
          {allLeft ? 'Show the latest' : `Show all ${figure(leftBehind.length)}`}
        </Button>
      {/if}
    {/snippet}
    <Table label="Left behind earlier">
      {@render rows(allLeft ? leftBehind : leftBehind.slice(-LATEST_LEFT))}
    </Table>
  </Section>
{/if}

{#if dividing}<DivideFind loot={dividing} onclose={() => (dividing = undefined)} />{/if}
