<script lang="ts">
  import type { AwardView } from '../../campaign/awards/view.ts'
  import { counted } from '../../wording/words.ts'
  import { act } from '../backend/act.ts'
  import Button from '../ui/Button.svelte'
  import Notice from '../ui/Notice.svelte'

  let { award }: { award: AwardView } = $props()

  function lacking(count: number, noun: string, what: string): string | false {
    return count > 0 && `${counted(count, noun)} not yet ${what}`
  }

  function nameHeirs(sessionId: number, heirs: 'survivors' | 'nobody' | null): Promise<unknown> {
    return act('awards.nameHeirs', { sessionId, heirs })
  }

  const missing = $derived(
    [
      award.earns.treasure && lacking(award.notValued, 'find', 'valued'),
      award.earns.foes && lacking(award.notRated, 'foe', 'rated'),
    ].filter(Boolean),
  )
</script>

{#if missing.length > 0}
  <Notice tone="warning">No XP so far for {missing.join(' or ')}.</Notice>
{/if}
{#if award.unborne === 'undecided'}
  <Notice tone="warning">
    <div class="stack" style:--gap="var(--space-2)">
      Nobody came back. What becomes of the treasure?
      <div class="row wrap">
        <Button small onclick={() => act('awards.leaveHaul', { sessionId: award.session.id })}>
          Left behind
        </Button>
        <Button small onclick={() => nameHeirs(award.session.id, 'nobody')}>It reaches home</Button>
      </div>
    </div>
  </Notice>
{:else if award.unborne}
  <Notice>
    Nobody came back, but the treasure reaches home.
    {#snippet actions()}
      <Button small onclick={() => nameHeirs(award.session.id, null)}>Change</Button>
    {/snippet}
  </Notice>
{/if}
{#each award.unclaimed as { id: sessionId, number } (sessionId)}
  <Notice tone="warning">
    <div class="stack" style:--gap="var(--space-2)">
      All who played session {number} have died. Who gets their finds?
      <div class="row wrap">
        <Button small onclick={() => nameHeirs(sessionId, 'survivors')}>The survivors</Button>
        <Button small onclick={() => nameHeirs(sessionId, 'nobody')}>Nobody</Button>
      </div>
    </div>
  </Notice>
{/each}
{#each award.inherited as { id: sessionId, number, heirs } (sessionId)}
  <Notice>
    The finds of session {number} go to {heirs === 'nobody' ? 'nobody' : 'the survivors'}.
    {#snippet actions()}
      <Button small onclick={() => nameHeirs(sessionId, null)}>Change</Button>
    {/snippet}
  </Notice>
{/each}
