<script lang="ts">
  import type { SharerView } from '../../campaign/awards/sharer.ts'
  import ProgressBar from '../ui/ProgressBar.svelte'

  let { sharer }: { sharer: SharerView } = $props()

  const { name, xp, progress } = $derived(sharer)
</script>

<ProgressBar
  label="{name}’s way to the next level"
  held={progress.xp - xp}
  gained={xp}
  min={progress.from}
  max={progress.next ?? progress.from}
/>
