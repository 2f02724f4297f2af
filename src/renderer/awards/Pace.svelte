<script lang="ts">
  import { live } from '../backend/live.svelte.ts'
  import { characterHref } from '../links/party.ts'
  import Section from '../ui/Section.svelte'
  import Table from '../ui/Table.svelte'
  import Tag from '../ui/Tag.svelte'

  const pace = live('awards.pace')
  const characters = $derived(pace.value?.characters ?? [])
  const advised = $derived(characters.some(({ advice }) => advice))
</script>

{#if characters.some(({ sessions }) => sessions > 0)}
  <Section title="Pace">
    <Table label="Pace">
      {#snippet head()}
        <th>Character</th>
        <th class="number">Level</th>
        <th class="number">Sessions at it</th>
        {#if advised}<th class="number">Advised</th>{/if}
        <th><span class="visually-hidden">Next level</span></th>
      {/snippet}
      {#each characters as { id, name, level, sessions, advice, verdict } (id)}
        <tr>
          <th scope="row"><a class="unadorned" href={characterHref({ id })}>{name}</a></th>
          <td class="number">{level}</td>
          <td class="number">{sessions}</td>
          {#if advised}<td class="number soft">{advice ?? '–'}</td>{/if}
          <td class="number">
            {#if verdict === 'waiting'}<Tag tone="good">Level waiting</Tag>
            {:else if verdict === 'due'}<Tag>Due a milestone</Tag>
            {:else if verdict === 'overdue'}<Tag tone="gold">Overdue</Tag>{/if}
          </td>
        </tr>
      {/each}
    </Table>
    {#if pace.value?.note}<p class="small soft">{pace.value.note}</p>{/if}
  </Section>
{/if}
