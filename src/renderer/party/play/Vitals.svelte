<script lang="ts">
  import type { PlayView } from '../../characters/view.ts'
  import FigureButton from './FigureButton.svelte'
  import Health from './Health.svelte'
  import Tile from './Tile.svelte'

  let { play }: { play: PlayView } = $props()

  const { id: characterId, ac, thac0, speed, load } = $derived(play)
</script>

<dl class="row wrap">
  <Health {play} />
  {#each [ac, thac0, speed].filter((figure) => figure !== null) as figure (figure.key)}
    <Tile label={figure.label}><FigureButton {characterId} {figure} /></Tile>
  {/each}
  {#if load}
    <Tile label="Load">
      <FigureButton {characterId} figure={load.carried} />
      {#snippet below()}
        <p class="small soft">
          of <FigureButton {characterId} figure={load.capacity} />
          {load.unit}
        </p>
      {/snippet}
    </Tile>
  {/if}
</dl>

<style>
  dl {
    align-items: stretch;
  }
</style>
