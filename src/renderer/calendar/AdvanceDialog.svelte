<script lang="ts">
  import type { Dated } from '../../campaign/records/almanac.ts'
  import { call } from '../backend/call.svelte.ts'
  import { kept } from '../backend/kept.svelte.ts'
  import { live } from '../backend/live.svelte.ts'
  import { previewed } from '../backend/previewed.svelte.ts'
  import { offerUndo } from '../backend/undo.ts'
  import DateField from '../dates/DateField.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Notice from '../ui/Notice.svelte'
  import KindIcon from './KindIcon.svelte'

  interface Props {
    today: Dated
    /** The number of days filled in at first. */
    days: number
    ondone: () => void
    onclose: () => void
  }

  let { today, days, ondone, onclose }: Props = $props()

  const draft = kept(
    () => 'advance',
    () => ({ to: `+${days}`, waive: [] as number[] }),
  )
  const { to, waive } = $derived(draft)
  const upkeep = live('upkeep.list')
  const trial = previewed('calendar.preview', () => ({ to, waive }))
  const preview = trial.view
  const parsed = live('calendar.read', () => ({ date: to }))
  const passage = $derived(preview.value)
  const short = $derived(passage?.dues.find((due) => due.shortfall))
  const back = $derived(passage !== undefined && passage.days < 0)

  /** A payment's later shortfalls only follow from its first. */
  function isFirstShort(id: number, place: number): boolean {
    return passage?.dues.findIndex((due) => due.id === id && due.shortfall) === place
  }

  async function advance(): Promise<void> {
    await trial.send(() => call('calendar.advance', { to, waive }))
    ondone()
    offerUndo()
  }
</script>

<Dialog
  {draft}
  title="Advance the date"
  description="Today is {today.full}."
  width={640}
  {onclose}
  onsubmit={advance}
  submitLabel={passage ? `${back ? 'Turn back' : 'Advance'} to ${passage.to.short}` : 'Advance'}
  submitDisabled={short !== undefined && !preview.loading}
>
  <DateField label="To" name="to" bind:value={draft.to} />
  {#if back}
    <Notice>
      Turning the date back takes nothing back, and no day is paid for twice. To take back an
      advance, use Undo.
    </Notice>
  {:else if passage?.dues.length === 0}
    <p class="soft">Nothing falls due.</p>
  {:else if passage}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ol class="dues stack" aria-label="What falls due" tabindex="0">
      {#each passage.dues as { date, kind, id, text, shortfall }, n (n)}
        <li class="row">
          <span class="date soft">{date.short}</span>
          <KindIcon {kind} />
          <p>
            {text}
            {#if shortfall && isFirstShort(id, n)}<strong class="danger">{shortfall}</strong>{/if}
          </p>
          {#if kind === 'upkeep'}
            <Button small variant="quiet" onclick={() => waive.push(id)}>
              Waive<span class="visually-hidden"> {text}</span>
            </Button>
          {/if}
        </li>
      {/each}
    </ol>
  {:else if parsed.value && !parsed.loading && preview.error && !preview.loading}
    <Notice tone="warning">{preview.error.message}</Notice>
  {/if}
  {#each upkeep.value?.filter(({ id }) => waive.includes(id)) ?? [] as { id, name } (id)}
    <p class="row spread soft">
      Waived this time: {name}
      <Button
        small
        variant="quiet"
        onclick={() => (draft.waive = waive.filter((other) => other !== id))}
      >
        Pay it after all
      </Button>
    </p>
  {/each}
  {#if short}
    <Notice tone="warning">
      The coin runs out on {short.date.short}, and nothing is posted until all can be paid. Find the
      coin in the Treasury, waive the payment, or stop at an earlier date.
    </Notice>
  {/if}
</Dialog>

<style>
  .dues {
    gap: 0;
    max-height: 38vh;
    overflow-y: auto;
  }
  li {
    position: relative;
    align-items: flex-start;
    padding-block: 6px;
    border-top: 1px solid var(--line);
  }
  .date {
    flex: 0 0 124px;
  }
  li p {
    flex: 1;
    min-width: 0;
  }
  li :global(.button) {
    margin-block: -3px;
  }
  strong {
    display: block;
  }
</style>
