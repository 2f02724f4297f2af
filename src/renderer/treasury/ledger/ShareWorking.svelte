<script lang="ts">
  import { live } from '../../backend/live.svelte.ts'
  import { sessionHref } from '../../links/sessions.ts'
  import Loaded from '../../ui/Loaded.svelte'

  let { eventId, holderId }: { eventId: number; holderId: number } = $props()

  const share = live('treasury.share', () => ({ eventId, holderId }))
</script>

<div class="working small">
  <Loaded view={share}>
    {#snippet children({ finds, working })}
      {#each finds as { id, text, session } (id)}
        <p>{text}, found in <a href={sessionHref(session)}>session {session.number}</a></p>
      {/each}
      {#each working as line, n (n)}<p><strong>{line}</strong></p>{/each}
    {/snippet}
  </Loaded>
</div>

<style>
  .working {
    margin-block: var(--space-1);
    padding-left: var(--space-3);
    border-left: 2px solid var(--gold-fill);
  }
</style>
