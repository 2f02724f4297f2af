<script lang="ts">
  import type { Ranked, SheetView } from '../../../rules/advancement/sheet-view.ts'
  import { markOf } from './changes.ts'
  import Marked from './Marked.svelte'

  let { sheet, before }: { sheet: SheetView; before?: SheetView } = $props()

  const held = $derived(before?.ranks.flatMap((category) => [category, ...category.skills]))
</script>

{#snippet line({ id, name, ranks }: Ranked)}
  <dt>{name}</dt>
  <dd class="number">
    <Marked
      {...markOf(String(ranks), String(held?.find((old) => old.id === id)?.ranks ?? 0), before)}
    />
  </dd>
{/snippet}

{#if sheet.ranks.length > 0}
  <div class="ranks">
    {#each sheet.ranks as category (category.id)}
      <dl>
        <div class="category row spread">{@render line(category)}</div>
        {#each category.skills as skill (skill.id)}
          <div class="skill row spread">{@render line(skill)}</div>
        {/each}
      </dl>
    {/each}
  </div>
{/if}

<style>
  .ranks {
    flex: none;
    columns: 170px;
    column-gap: var(--space-5);
  }
  dl {
    padding-bottom: var(--space-2);
    break-inside: avoid;
  }
  .category {
    border-bottom: 1px solid var(--line);
    font-weight: 600;
  }
  .skill {
    padding-left: var(--space-3);
  }
</style>
