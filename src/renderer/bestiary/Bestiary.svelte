<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import Skull from '@lucide/svelte/icons/skull'
  import { figure } from '../../wording/words.ts'
  import { live } from '../backend/live.svelte.ts'
  import { monsterHref } from '../links/prep.ts'
  import PrepTabs from '../links/PrepTabs.svelte'
  import { route } from '../navigation/router.svelte.ts'
  import Button from '../ui/Button.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Page from '../ui/Page.svelte'
  import Pager from '../ui/Pager.svelte'
  import Table from '../ui/Table.svelte'
  import Tag from '../ui/Tag.svelte'
  import TextField from '../ui/TextField.svelte'
  import Monster from './Monster.svelte'
  import NewMonster from './NewMonster.svelte'

  const PAGE = 50

  let find = $state('')
  let offset = $state(0)
  let adding = $state(false)
  const view = live('bestiary.list', () => ({ find, offset, limit: PAGE }))
  const chosenId = $derived(Number(route.query('monster')))
</script>

{#snippet panel()}
  {#key chosenId}<Monster id={chosenId} />{/key}
{/snippet}

<Page title="Bestiary" panel={chosenId ? panel : undefined} panelLabel="Monster">
  {#snippet eyebrow()}<PrepTabs current="/prep/bestiary" />{/snippet}
  {#snippet actions()}
    <TextField
      type="search"
      label="Find a monster"
      hideLabel
      placeholder="Find a monster"
      maxlength={200}
      oninput={() => (offset = 0)}
      bind:value={find}
    />
    <Button variant="primary" icon={Plus} onclick={() => (adding = true)}>Add</Button>
  {/snippet}
  <Loaded {view}>
    {#snippet children({ count, monsters })}
      {#if count === 0}
        <EmptyState icon={Skull} title={find ? 'No monster has that name' : 'No monsters yet'}>
          Add one, and a line such as “6 goblins” takes its rating, HP and AC.
          {#if !find}You can also <a href="#/import">import a bestiary</a>.{/if}
        </EmptyState>
      {:else}
        {const hasXp = $derived(monsters.some(({ xp }) => xp))}
        <Table label="Monsters">
          {#snippet head()}
            <th>Name</th>
            <th>Rating</th>
            <th>HP</th>
            <th>AC</th>
            {#if hasXp}<th class="number">XP</th>{/if}
          {/snippet}
          {#each monsters as monster (monster.id)}
            <tr aria-current={monster.id === chosenId}>
              <th scope="row">
                <a class="unadorned" href={monsterHref(monster)}>{monster.name}</a>
              </th>
              <td>
                {monster.reading ?? monster.rating}
                {#if monster.doubt}<Tag tone="gold">as written</Tag>{/if}
              </td>
              <td>{monster.hp}</td>
              <td>{monster.ac}</td>
              {#if hasXp}<td class="number">
                  {monster.xp === null ? '–' : figure(monster.xp)}
                </td>{/if}
            </tr>
          {/each}
        </Table>
        {const [first, last] = $derived([offset + 1, offset + monsters.length].map(figure))}
        <Pager
          label="Pages of monsters"
          alphabetical
          back={offset > 0 && { onclick: () => (offset -= PAGE) }}
          onward={offset + PAGE < count && { onclick: () => (offset += PAGE) }}
        >
          <span class="soft">{first}–{last} of {figure(count)}</span>
        </Pager>
      {/if}
    {/snippet}
  </Loaded>
</Page>

{#if adding}<NewMonster name={find} onclose={() => (adding = false)} />{/if}

<style>
  tr[aria-current='true'] {
    background: var(--wash);
  }
  th a {
    display: block;
    padding-block: 3px;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
</style>
