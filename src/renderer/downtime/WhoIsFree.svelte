<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Whereabouts } from '../../campaign/calendar/whereabouts.ts'
  import Section from '../ui/Section.svelte'

  let { roster, children }: { roster: Whereabouts[]; children?: Snippet } = $props()

  const free = $derived(roster.filter(({ busy }) => !busy))
</script>

{#if roster.length > 0}
  <Section title="Who is free" figure="{free.length} of {roster.length}">
    {@render children?.()}
    <ul class="stack" style:--gap="var(--space-1)" aria-label="Who is free">
      {#if free.length > 0}<li class="good">{free.map(({ name }) => name).join(', ')}</li>{/if}
      {#each roster as { id, name, busy } (id)}
        {#if busy}
          <li>
            <strong>{name}</strong>
            <span class="soft">{busy.text}{busy.until ? `, until ${busy.until}` : ''}</span>
          </li>
        {/if}
      {/each}
    </ul>
  </Section>
{/if}
