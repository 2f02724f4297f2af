<script lang="ts" generics="Entry extends { id: string; name: string; archived: boolean }">
  import { alphabetically } from '../../../wording/matching.ts'

  interface Props {
    entries: Entry[]
    /** A few words on each, by id. */
    details?: Record<string, string>
    onedit: (entry: Entry) => void
  }

  let { entries, details, onedit }: Props = $props()

  const sorted = $derived(
    entries.toSorted(
      (a, b) => Number(a.archived) - Number(b.archived) || alphabetically(a.name, b.name),
    ),
  )
</script>

<ul>
  {#each sorted as entry (entry.id)}
    <li>
      <button type="button" class={{ soft: entry.archived }} onclick={() => onedit(entry)}>
        {entry.name}
        <span class="small soft">{entry.archived ? 'archived' : details?.[entry.id]}</span>
      </button>
    </li>
  {:else}
    <li class="soft">None yet.</li>
  {/each}
</ul>

<style>
  ul {
    margin: 0 calc(-1 * var(--space-2));
    padding: 0;
    columns: 210px;
    list-style: none;
  }

  li {
    break-inside: avoid;
  }

  button,
  li.soft {
    width: 100%;
    min-height: 26px;
    padding: 3px var(--space-2);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }

  button:hover {
    background: var(--wash);
  }
</style>
