<script lang="ts">
  import { showOpening } from '../backend/open-id.ts'

  let { opening }: { opening: string } = $props()

  // Put first among its siblings, this runs once the last campaign's screens have sent their last
  // calls, and before the next one's send their first.
  $effect(() => showOpening(opening))
</script>
