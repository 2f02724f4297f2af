<script lang="ts">
  import type { SheetView } from '../../../rules/advancement/sheet-view.ts'
  import Abilities from './Abilities.svelte'
  import Entries from './Entries.svelte'
  import Ranks from './Ranks.svelte'
  import Summary from './Summary.svelte'

  /** With `before`, what differs from it is marked. */
  let { sheet, before }: { sheet: SheetView; before?: SheetView } = $props()
</script>

<Summary {sheet} {before} />
<Abilities {sheet} {before} />
<Entries {sheet} {before} />
<Ranks {sheet} {before} />
