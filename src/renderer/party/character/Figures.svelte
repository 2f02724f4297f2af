<script lang="ts">
  import type { CharacterView } from '../../characters/view.ts'
  import Why from '../../corrections/why/Why.svelte'
  import Button from '../../ui/Button.svelte'
  import XpAdjustment from './XpAdjustment.svelte'

  let { character }: { character: CharacterView } = $props()

  const { id, level, hp, xp, sheet } = $derived(character)
  let adjusting = $state(false)
</script>

<dl>
  <div>
    <dt class="caps">Level</dt>
    <dd><Why {id} figure="level" value={level} /></dd>
  </div>
  <div>
    <dt class="caps">{character.hpName}</dt>
    <dd><Why {id} figure="hp" value={hp} unit={character.hpName} /></dd>
  </div>
  {#each sheet.figures as { label, text } (label)}
    <div>
      <dt class="caps">{label}</dt>
      <dd>{text}</dd>
    </div>
  {/each}
</dl>
{#if character.progress.by === 'xp'}
  <div class="row spread">
    <span class="grand">
      <Why {id} figure="xp" value={xp} /> XP
    </span>
    <Button small onclick={() => (adjusting = true)}>Give or take XP</Button>
  </div>
{/if}

{#if adjusting}<XpAdjustment {character} onclose={() => (adjusting = false)} />{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-5);
  }
  dd {
    font: 700 1.5rem / 1.2 var(--font-text);
    font-variant-numeric: lining-nums;
  }
</style>
