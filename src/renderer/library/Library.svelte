<script lang="ts">
  import LibraryBig from '@lucide/svelte/icons/library-big'
  import Plus from '@lucide/svelte/icons/plus'
  import type { Listed } from '../../rules/library/catalogue.ts'
  import type { EntryKind } from '../../rules/library/schema.ts'
  import { figure } from '../../wording/words.ts'
  import { act } from '../backend/act.ts'
  import { deliver } from '../backend/deliver.ts'
  import { CREDITS_HREF } from '../links/credits.ts'
  import { ENTRY_KINDS, EVERY_KIND } from '../links/library.ts'
  import Button from '../ui/Button.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Menu from '../ui/Menu.svelte'
  import Page from '../ui/Page.svelte'
  import ShowMore from '../ui/ShowMore.svelte'
  import Tabs from '../ui/Tabs.svelte'
  import { Browsing } from './browsing.svelte.ts'
  import Entry from './Entry.svelte'
  import EntryDialog from './EntryDialog.svelte'
  import EntryTable from './EntryTable.svelte'
  import Filters from './Filters.svelte'
  import ImportEntries from './ImportEntries.svelte'

  const browsing = new Browsing()
  const { list, chosen, show, filters } = $derived(browsing)
  let editing = $state.raw<{ kind: EntryKind; from?: Listed }>()
  let importing = $state(false)

  const tabs = $derived([
    { value: 'all' as const, label: 'All' },
    ...EVERY_KIND.map((value) => {
      const count = filters.find.trim() && list.value?.found[value]
      return { value, label: ENTRY_KINDS[value].label + (count ? ` (${figure(count)})` : '') }
    }),
  ])
  const additions = EVERY_KIND.map((kind) => ({
    label: `Add ${ENTRY_KINDS[kind].one}`,
    icon: ENTRY_KINDS[kind].icon,
    action: () => (editing = { kind }),
  }))
  const files = $derived([
    { label: 'Import entries…', action: () => (importing = true) },
    {
      label: 'Export your entries',
      disabled: !list.value?.hasOwn,
      action: async () => deliver((await act('library.export'))?.value),
    },
  ])
</script>

{#snippet panel()}
  {#if chosen}
    <Entry which={chosen} {show} onedit={(kind, from) => (editing = { kind, from })} />
  {/if}
{/snippet}

<Page title="Library" panel={chosen && panel} widePanel>
  {#snippet actions()}
    {#if show === 'all'}
      <Menu label="Add an entry" items={additions}>
        {#snippet trigger(opener)}<Button {...opener} variant="primary" icon={Plus}>
            Add
          </Button>{/snippet}
      </Menu>
    {:else}
      <Button variant="primary" icon={Plus} onclick={() => (editing = { kind: show })}>Add</Button>
    {/if}
    <Menu label="Import or export" items={files} />
  {/snippet}
  <div class="stack">
    <Filters {browsing} />
    <Tabs label="Kind of entry" options={tabs} bind:value={() => show, (to) => browsing.turnTo(to)}>
      <Loaded view={list}>
        {#snippet children({ count, hasShipped })}
          {#if count > 0}
            <EntryTable {browsing} />
            <ShowMore {count} bind:limit={browsing.limit} />
          {:else if browsing.isNarrowed}
            <EmptyState icon={LibraryBig} title="Nothing here fits">
              Try fewer words{show === 'all' ? '' : ' or another tab'}, or add it yourself.
              {#snippet actions()}<Button onclick={() => browsing.clear()}>
                  Show all
                </Button>{/snippet}
            </EmptyState>
          {:else}
            <EmptyState icon={LibraryBig} title="Nothing here yet">
              Add a monster, and a line such as “6 goblins” takes its rating, HP and AC. Add gear,
              and a purchase knows its price. You can also <a href="#/import">import a bestiary</a>.
              {#snippet actions()}
                <Button onclick={() => (importing = true)}>Import from another campaign</Button>
              {/snippet}
            </EmptyState>
          {/if}
          {#if hasShipped}
            <p class="soft small">
              These are the game’s names and numbers. For its words, write or import a note of the
              same name. <a href={CREDITS_HREF}>Credits and licences</a>
            </p>
          {/if}
        {/snippet}
      </Loaded>
    </Tabs>
  </div>
</Page>

{#if editing}
  <EntryDialog {...editing} name={filters.find} {show} onclose={() => (editing = undefined)} />
{/if}
{#if importing}<ImportEntries onclose={() => (importing = false)} />{/if}
