<script lang="ts">
  import { act } from '../../backend/act.ts'
  import type { PlayView } from '../../characters/view.ts'
  import FigureButton from './FigureButton.svelte'
  import Pips from './Pips.svelte'
  import { tierText } from './spell-words.ts'

  let { play, pool }: { play: PlayView; pool: PlayView['pools'][number] } = $props()

  const { id: characterId } = $derived(play)
  /** Where each slot holds one spell, it is the spell that is ticked. */
  const bySpell = $derived(
    play.casters.find(({ poolId, prepares }) => poolId === pool.id && prepares === 'slots'),
  )
  const filled = (tier: number): number =>
    (bySpell?.spells ?? []).reduce((sum, each) => sum + (each.tier === tier ? each.prepared : 0), 0)
</script>

<ul class="row wrap" aria-label="{pool.name} slots">
  {#each pool.tiers as { tier, slots, spent } (tier)}
    {const name = $derived(tierText(play, tier))}
    <li class="row">
      {#snippet most()}<FigureButton {characterId} figure={slots} label="{name} slots" />{/snippet}
      <strong>{name}</strong>
      {#if bySpell}
        <span>
          <span class={{ danger: filled(tier) > slots.value }}>{filled(tier)}</span> of {@render most()}
          prepared
        </span>
      {:else}
        <Pips
          label="{name} slot"
          count={slots.value}
          ticked={spent}
          onchange={(spent) =>
            act('spells.spendSlots', { characterId, poolId: pool.id, tier, spent })}
        />
        <span class="soft number">{slots.value - spent} of {@render most()} left</span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    min-height: 32px;
    padding: 2px var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--card);
    white-space: nowrap;
  }
</style>
