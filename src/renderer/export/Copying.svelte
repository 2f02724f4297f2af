<!-- Follows the export or the restore that is under way. A quick one shows nothing. -->
<script lang="ts">
  import type { Output } from '../../api/table.ts'
  import { ask } from '../backend/call.svelte.ts'
  import Working from '../ui/Working.svelte'

  const ASK_EVERY_MS = 200

  let progress = $state.raw<Output<'exports.progress'>>(null)

  $effect(() => {
    const timer = setInterval(async () => {
      const reply = await ask('exports.progress', {})
      if (reply.ok) progress = reply.value ?? { doing: 'Handing over the file', done: 0, of: 0 }
    }, ASK_EVERY_MS)
    return () => clearInterval(timer)
  })
</script>

{#if progress}<Working {...progress} />{/if}
