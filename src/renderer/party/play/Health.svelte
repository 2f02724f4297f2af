<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus'
  import Plus from '@lucide/svelte/icons/plus'
  import { act } from '../../backend/act.ts'
  import type { PlayView } from '../../characters/view.ts'
  import Explained from '../../corrections/why/Explained.svelte'
  import Why from '../../corrections/why/Why.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import ProgressBar from '../../ui/ProgressBar.svelte'
  import Reasons from './Reasons.svelte'
  import Tile from './Tile.svelte'
  import Wounding from './Wounding.svelte'

  let { play }: { play: PlayView } = $props()

  const { id: characterId } = $derived(play)
  const { name, most, current } = $derived(play.hp)
  const isLow = $derived(current.value <= most / 3)

  const change = (amount: number): unknown =>
    act('play.changeHp', { characterId, how: 'by', amount })
</script>

<Tile label={name}>
  <div class="row spread">
    <span>
      <Explained label="{current.text} {name} left">
        <span class={{ danger: isLow }}>{current.text}</span>
        {#snippet lines()}<Reasons lines={current.lines} />{/snippet}
        {#snippet footer()}<Wounding {characterId} />{/snippet}
      </Explained>
      <small>&nbsp;/&nbsp; <Why id={characterId} figure="hp" value={most} unit={name} /></small>
    </span>
    <span class="row" style:--gap="0" data-repeats>
      <IconButton icon={Minus} label="Lose 1" onclick={() => change(-1)} />
      <IconButton icon={Plus} label="Regain 1" onclick={() => change(1)} />
    </span>
  </div>
  {#snippet below()}
    <div class="bar" style:--gold-fill="var(--{isLow ? 'danger' : 'good'})">
      <ProgressBar label="{name} left" held={0} gained={current.value} max={most} />
    </div>
  {/snippet}
</Tile>

<style>
  .bar {
    padding-block: 6px;
  }
</style>
