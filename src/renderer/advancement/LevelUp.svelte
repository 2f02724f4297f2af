<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass'
  import { act } from '../backend/act.ts'
  import { live } from '../backend/live.svelte.ts'
  import { offerUndo } from '../backend/undo.ts'
  import { ADVENTURING, canLevel } from '../characters/member.ts'
  import { exitHref, queueHref, readQueue } from '../links/level-queue.ts'
  import { characterHref } from '../links/party.ts'
  import { go, route } from '../navigation/router.svelte.ts'
  import Button from '../ui/Button.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import { takeFocus } from '../ui/focus.ts'
  import Loaded from '../ui/Loaded.svelte'
  import Page from '../ui/Page.svelte'
  import Wizard from './Wizard.svelte'

  let { id }: { id: number } = $props()

  const view = live('levels.draft', () => ({ characterId: id }))
  const party = live('party.find', () => ({ statuses: ADVENTURING }))
  const queue = $derived(readQueue(id, route.query))
  const turn = $derived(queue.ids.indexOf(id) + 1)
  const next = $derived(
    queue.ids
      .slice(turn)
      .flatMap((id) => party.value?.members.find((member) => member.id === id) ?? [])
      .find(canLevel),
  )
  const onward = $derived(next ? queueHref(queue, next.id) : exitHref(queue))
  let taking = $state(false)

  async function take(afterSession: number): Promise<void> {
    if (taking) return
    taking = true
    const taken = await act('levels.take', { characterId: id, afterSession })
    if (taken?.value.waiting === 0) go(onward, { replace: true })
    taking = false
    if (taken) await offerUndo()
  }
</script>

{#if view.error?.code === 'against-rules'}
  {#if !taking}
    <Page title="Level up">
      <EmptyState icon={Hourglass} title="No level is waiting">
        {view.error.message}
        {#snippet actions()}
          <Button href={onward} {@attach takeFocus}>
            {next ? `On to ${next.name}` : 'Go back'}
          </Button>
        {/snippet}
      </EmptyState>
    </Page>
  {/if}
{:else}
  <Loaded {view}>
    {#snippet children(draft)}
      {#key draft.level}
        <Wizard {id} {draft} ontake={take}>
          {#snippet eyebrow()}
            <a href={characterHref({ id })}>{draft.name}</a>
            {#if draft.waiting > 1}· {draft.waiting} levels waiting{/if}
            {#if queue.ids.length > 1}
              · {turn} of {queue.ids.length} in turn{next ? `, then ${next.name}` : ''}
            {/if}
          {/snippet}
          {#snippet actions()}
            {#if queue.ids.length > 1 && party.value}
              <Button small href={onward}>Skip {draft.name}</Button>
            {/if}
            <Button small variant="quiet" href={exitHref(queue)}>Finish later</Button>
          {/snippet}
        </Wizard>
      {/key}
    {/snippet}
  </Loaded>
{/if}
