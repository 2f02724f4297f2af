<script lang="ts">
  import { act } from '../backend/act.ts'
  import { live } from '../backend/live.svelte.ts'
  import { offerUndo } from '../backend/undo.ts'
  import { characterHref } from '../links/party.ts'
  import { go } from '../navigation/router.svelte.ts'
  import Button from '../ui/Button.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { fixFlagHref } from './reopening.ts'
  import Wizard from './Wizard.svelte'

  let { id, eventId }: { id: number; eventId: number } = $props()

  const which = $derived({ characterId: id, eventId })
  const view = live('levels.draft', () => which)
  const character = live('party.get', () => ({ id }))
  const unfit = $derived(
    character.value?.flags.some((flag) => flag.eventId === eventId && flag.kind === 'unfit-choice'),
  )

  /** Applying replays the later levels. If one no longer fits, it opens next. */
  async function apply(afterSession: number): Promise<void> {
    if (!(await act('levels.take', { ...which, afterSession }))) return
    const now = character.value
    const next = now?.flags.map((flag) => fixFlagHref(now, flag)).find(Boolean)
    go(next ?? characterHref({ id }), { replace: true })
    await offerUndo()
  }

  async function abandon(): Promise<void> {
    if (await act('levels.abandon', which)) go(characterHref({ id }), { replace: true })
  }
</script>

<Loaded {view}>
  {#snippet children(draft)}
    <Wizard {id} {eventId} {draft} ontake={apply}>
      {#snippet eyebrow()}
        <a href={characterHref({ id })}>{draft.name}</a> ·
        {#if unfit}<span class="danger">This level no longer fits what came before it</span>
        {:else}Reopened, and later levels will follow{/if}
      {/snippet}
      {#snippet actions()}
        <Button small variant="quiet" onclick={abandon}>Discard the changes</Button>
      {/snippet}
    </Wizard>
  {/snippet}
</Loaded>
