<script lang="ts">
  import type { PlayView } from '../../characters/view.ts'
  import FigureButton from './FigureButton.svelte'

  let { play }: { play: PlayView } = $props()
</script>

{#if play.saves.length > 0}
  <section aria-label="Saves" class="stack" style:--gap="var(--space-1)">
    <h2 class="caps">Saves</h2>
    <dl>
      {#each play.saves as figure (figure.key)}
        <div>
          <dt class="small soft">{figure.label}</dt>
          <dd><FigureButton characterId={play.id} {figure} label="{figure.label} save" /></dd>
        </div>
      {/each}
    </dl>
  </section>
{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    padding-block: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--card);
    text-align: center;
  }
  div {
    flex: 1 0 0;
    padding-inline: var(--space-1);
    white-space: nowrap;
  }
  div + div {
    border-left: 1px solid var(--line);
  }
  dd {
    font: 700 var(--text-lg) / 1.3 var(--font-text);
    font-variant-numeric: lining-nums;
  }
</style>
