<script lang="ts">
  import type { PlayView } from '../../characters/view.ts'
  import Section from '../../ui/Section.svelte'
  import Slots from './Slots.svelte'
  import SpellList from './SpellList.svelte'

  /** `wantsOther` offers the line for a spell from no class, before there is one. */
  let { play, wantsOther }: { play: PlayView; wantsOther: boolean } = $props()

  const hasOthers = $derived(wantsOther || play.otherSpells.length > 0)
</script>

{#if play.casters.length > 0 || hasOthers}
  <Section title="Spells">
    <div class="stack" style:--gap="var(--space-4)">
      {#each play.pools as pool (pool.id)}
        <div class="stack">
          <Slots {play} {pool} />
          {#each play.casters.filter(({ poolId }) => poolId === pool.id) as caster (caster.classId)}
            <SpellList {play} {caster} />
          {/each}
        </div>
      {/each}
      {#if hasOthers}<SpellList {play} />{/if}
    </div>
  </Section>
{/if}
