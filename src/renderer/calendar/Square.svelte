<script lang="ts">
  import type { Square } from '../../campaign/calendar/month.ts'
  import { figure } from '../../wording/words.ts'
  import { KINDS } from '../links/calendar-kinds.ts'

  let { shown, more }: Square = $props()
</script>

{#each shown as { kind, id, title, secret, done } (`${kind} ${id}`)}
  {const tone = $derived(KINDS[kind].tone ?? (secret ? 'secret' : undefined))}
  <p
    class={[kind, shown.length === 1 && kind !== 'session' ? 'alone' : 'truncate', { done }]}
    style:color={tone && `var(--${tone})`}
    style:background={tone && `var(--${tone}-wash)`}
    {title}
  >
    {title}
  </p>
{/each}
{#if more > 0}<p class="more soft">{figure(more)} more</p>{/if}

<style>
  p {
    margin-top: 1px;
    padding: 0 3px;
    border-radius: 3px;
    font-size: var(--text-xs);
  }
  .alone {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow-wrap: normal;
    text-overflow: ellipsis;
    line-height: 1.3;
  }
  .event {
    background: var(--wash);
    color: var(--ink);
  }
  .session {
    margin-inline: -4px;
    padding-inline: 7px;
    border-radius: 0;
    background: var(--line);
    color: var(--ink);
  }
  .deadline.done {
    text-decoration: line-through;
  }
</style>
