<script lang="ts">
  import type { SheetView } from '../../../rules/advancement/sheet-view.ts'
  import { marked, summaryOf } from './changes.ts'
  import Marked from './Marked.svelte'

  /** With `before`, what differs from it is marked, as a gain unless it is a `loss`. */
  let { sheet, before, loss }: { sheet: SheetView; before?: SheetView; loss?: boolean } = $props()
</script>

<dl class={['stack', { loss }]} style:--gap="var(--space-1)">
  {#each marked(summaryOf(sheet), before && summaryOf(before)) as fact (fact.label)}
    <div class="row spread">
      <dt class="soft">{fact.label}</dt>
      <dd><Marked {...fact} /></dd>
    </div>
  {/each}
</dl>

<style>
  .row {
    align-items: baseline;
  }
  dt {
    flex: none;
  }
  dd {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: end;
    gap: 0 6px;
    font-weight: 600;
    text-align: right;
  }
  .loss {
    --good: var(--danger);
    --good-wash: var(--danger-wash);
  }
</style>
