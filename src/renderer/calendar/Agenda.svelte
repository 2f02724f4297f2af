<script lang="ts">
  import type { Agenda } from '../../campaign/calendar/day.ts'
  import { dayHref } from '../links/calendar.ts'
  import KindIcon from './KindIcon.svelte'

  let { coming }: Pick<Agenda, 'coming'> = $props()
</script>

<ul class="stack" style:--gap="2px" aria-label="Coming up">
  {#each coming as { kind, id, title, date, late } (`${kind} ${id}`)}
    <li>
      <a class="row" href={dayHref(date.day)}>
        <KindIcon {kind} />
        <span class="title">{title}</span>
        <span class={['number small', late ? 'danger' : 'soft']}>{date.distance}</span>
      </a>
    </li>
  {/each}
</ul>

<style>
  a {
    align-items: baseline;
    margin-inline: -6px;
    padding: 3px 6px;
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--wash);
  }
  .title {
    flex: 1;
    min-width: 0;
  }
</style>
