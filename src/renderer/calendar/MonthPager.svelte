<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import type { Leaf } from '../../campaign/calendar/month.ts'
  import Button from '../ui/Button.svelte'
  import IconButton from '../ui/IconButton.svelte'

  let { leaf, onselect }: { leaf: Leaf; onselect: (day: number) => void } = $props()
</script>

<div data-repeats class="row" style:--gap="0">
  <IconButton icon={ChevronLeft} label="Previous month" onclick={() => onselect(leaf.previous)} />
  <Button small variant="quiet" onclick={() => onselect(leaf.today)}>Today</Button>
  <IconButton icon={ChevronRight} label="Next month" onclick={() => onselect(leaf.next)} />
</div>
