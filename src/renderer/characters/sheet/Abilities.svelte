<script lang="ts">
  import type { SheetView } from '../../../rules/advancement/sheet-view.ts'
  import { markOf } from './changes.ts'
  import Marked from './Marked.svelte'

  let { sheet, before, large }: { sheet: SheetView; before?: SheetView; large?: boolean } = $props()

  const { abilities, ofClassName } = $derived(sheet)
  const legend = $derived(
    [
      abilities.some(({ ofClass }) => ofClass) && `◆ ${ofClassName}`,
      abilities.some(({ walled }) => walled) && '* Walled: it rises no more',
    ].filter(Boolean),
  )
</script>

{#if abilities.length > 0}
  <div class="stack" style:--gap="var(--space-1)">
    <dl class={{ large, many: abilities.length > 6 }}>
      {#each abilities as { id, name, text, modifier, ofClass } (id)}
        <div>
          <dt class="caps">
            {name}{#if ofClass}<span role="img" aria-label={ofClassName}>&nbsp;◆</span>{/if}
          </dt>
          <dd>
            <Marked
              {...markOf(text, before?.abilities.find((old) => old.id === id)?.text, before)}
            />
            {#if modifier}<small class="soft">{modifier}</small>{/if}
          </dd>
        </div>
      {/each}
    </dl>
    {#if legend.length > 0}<p class="small soft">{legend.join(' · ')}</p>{/if}
  </div>
{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    padding-block: var(--space-2);
    border-block: 1px solid var(--line);
    text-align: center;
  }
  dl > div {
    flex: 1 0 auto;
  }
  dt span {
    color: var(--gold);
  }
  dd {
    font: 700 var(--text-prose) / 1.3 var(--font-text);
    font-variant-numeric: lining-nums;
  }
  small {
    display: block;
    font: var(--text-sm) var(--font-ui);
  }
  .many {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(116px, 1fr));
    row-gap: var(--space-2);
  }
  .many dd {
    line-height: 1.1;
  }
  .many small {
    display: inline;
  }
  .large {
    padding-block: var(--space-3);
    border-block: 3px double var(--line-strong);
  }
  .large.many {
    grid-template-columns: repeat(4, 1fr);
    row-gap: var(--space-3);
  }
  .large dd {
    font-size: 1.5rem;
  }
</style>
