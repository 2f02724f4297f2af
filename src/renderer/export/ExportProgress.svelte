<!-- Follows the export or the restore that is under way. A quick one shows nothing. -->
<script lang="ts">
  import { polled } from '../backend/polled.svelte.ts'
  import Working from '../ui/Working.svelte'

  const progress = polled('exports.progress')
</script>

{#if progress.value !== undefined}
  <Working {...progress.value ?? { doing: 'Transferring the file' }} />
{/if}
