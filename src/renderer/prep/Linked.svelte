<script lang="ts">
  import type { Place } from '../../campaign/search/texts.ts'
  import { lookOf } from '../links/targets.ts'
  import { rollAloudOn } from '../tables/roll.ts'
  import Button from '../ui/Button.svelte'
  import Section from '../ui/Section.svelte'

  let { places }: { places: Place[] } = $props()
</script>

{#if places.length > 0}
  <Section title="Linked from the plan">
    <ul class="stack">
      {#each places as place (`${place.source} ${place.id}`)}
        {const look = $derived(lookOf(place))}
        <li class="row spread">
          <a class="row" href={look.href}>
            <look.icon /><span class="truncate">{place.title}</span>
          </a>
          {#if place.source === 'table'}
            <Button
              small
              aria-label="Roll on {place.title}"
              onclick={() => rollAloudOn({ id: place.id, name: place.title })}
            >
              Roll
            </Button>
          {/if}
        </li>
      {/each}
    </ul>
  </Section>
{/if}

<style>
  ul {
    gap: 2px;
  }
  a {
    min-width: 0;
    min-height: 24px;
    text-decoration-line: none;
  }
  a:hover {
    text-decoration-line: underline;
  }
</style>
