<script lang="ts">
  import type { PlayView } from '../../characters/view.ts'
  import Section from '../../ui/Section.svelte'
  import Table from '../../ui/Table.svelte'
  import FigureButton from './FigureButton.svelte'

  let { play }: { play: PlayView } = $props()

  const { id: characterId, attacks } = $derived(play)
  const hasRanges = $derived(attacks.some(({ range }) => range))
</script>

<Section title="Attacks">
  {#if attacks.length > 0}
    <Table label="Attacks">
      {#snippet head()}
        <th>Weapon</th>
        <th>To hit</th>
        <th>Damage</th>
        {#if hasRanges}<th>Range</th>{/if}
      {/snippet}
      {#each attacks as { name, toHit, damage, range, tags } (toHit.key)}
        <tr>
          <th scope="row">{name} <span class="tags small soft">{tags.join(', ')}</span></th>
          <td class="figure"><FigureButton {characterId} figure={toHit} /></td>
          <td class="figure"><FigureButton {characterId} figure={damage} /></td>
          {#if hasRanges}<td class="soft">{range}</td>{/if}
        </tr>
      {/each}
    </Table>
  {:else}
    <p class="soft">None yet. A weapon that is worn or carried shows here.</p>
  {/if}
</Section>

<style>
  .tags {
    margin-left: var(--space-1);
    font-weight: 400;
  }
  @container (width < 600px) {
    .tags {
      display: none;
    }
  }
  td {
    white-space: nowrap;
  }
  .figure {
    font: 700 var(--text-prose) var(--font-text);
    font-variant-numeric: lining-nums;
  }
</style>
