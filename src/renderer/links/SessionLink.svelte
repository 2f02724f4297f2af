<script lang="ts">
  import type { SessionRef } from '../../campaign/records/sessions.ts'
  import { sessionName } from '../../wording/sessions.ts'
  import { sessionHref } from './sessions.ts'

  let { session }: { session?: SessionRef | null } = $props()
</script>

{#if session}
  <p class="small">
    <a href={sessionHref(session)}>
      {sessionName(session)}
    </a>
  </p>
{/if}
