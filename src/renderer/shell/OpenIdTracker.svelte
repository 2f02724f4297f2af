<script lang="ts">
  import { setOpenId } from '../backend/open-id.ts'

  let { openId }: { openId: string } = $props()

  // This component must come first among its siblings. The id then changes after the old campaign's
  // screens have sent their last calls, and before the new one's send their first.
  $effect(() => setOpenId(openId))
</script>
