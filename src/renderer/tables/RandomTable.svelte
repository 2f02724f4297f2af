<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Dices from '@lucide/svelte/icons/dices'
  import Trash from '@lucide/svelte/icons/trash'
  import type { Choices } from '../../rules/tables/layout.ts'
  import { act } from '../backend/act.ts'
  import { autosave } from '../backend/autosave.svelte.ts'
  import { live } from '../backend/live.svelte.ts'
  import PrepTabs from '../links/PrepTabs.svelte'
  import { removeAndLeave } from '../navigation/remove-and-leave.ts'
  import MarkdownEditor from '../prose/MarkdownEditor.svelte'
  import Backlinks from '../search/Backlinks.svelte'
  import Button from '../ui/Button.svelte'
  import { takeFocus } from '../ui/focus.ts'
  import InlineText from '../ui/InlineText.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Menu from '../ui/Menu.svelte'
  import Notice from '../ui/Notice.svelte'
  import Page from '../ui/Page.svelte'
  import Section from '../ui/Section.svelte'
  import ShowMore from '../ui/ShowMore.svelte'
  import Table from '../ui/Table.svelte'
  import Reading from './Reading.svelte'
  import { wordsOf } from './roll.ts'
  import Rolls from './Rolls.svelte'

  let { id }: { id: number } = $props()

  const PAGE = 200

  const view = live('tables.get', () => ({ id }))
  const body = autosave(
    () => view.value?.body ?? '',
    'tables.edit',
    (body) => ({ id, body }),
  )
  let rolls = $state<Rolls>()
  let limit = $state(PAGE)

  const isProposal = $derived(Boolean(view.value?.doubts.length))
  /** Changes to a proposal are tried out, and kept only when it is confirmed. */
  let trial = $state.raw<{ body: string; layout: Choices }>()
  const tried = $derived(isProposal && trial?.body === view.value?.body ? trial : undefined)
  const preview = live('tables.read', () => tried)

  const settle = (layout: Choices | undefined): Promise<unknown> =>
    act('tables.edit', { id, layout, confirm: true })

  function onkeydown(event: KeyboardEvent): void {
    if (!isProposal || event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return
    event.preventDefault()
    event.stopPropagation()
    void settle(tried?.layout)
  }

  const remove = (): Promise<void> => removeAndLeave('tables.remove', { id }, '#/prep/tables')
</script>

<svelte:window onkeydowncapture={onkeydown} />

<Loaded {view}>
  {#snippet children(table)}
    {const shown = $derived((tried && preview.value) ?? table)}
    {#snippet columns()}
      {#if shown.cells.length > 0}
        <Section title="Columns">
          <Reading
            table={shown}
            chosen={tried?.layout ?? (isProposal ? {} : table.layout)}
            onchange={(layout) =>
              isProposal ? (trial = { body: table.body, layout }) : settle(layout)}
          />
        </Section>
      {/if}
    {/snippet}
    <Page title={table.name} panelLabel="Rolls">
      {#snippet eyebrow()}<PrepTabs current="/prep/tables" />{/snippet}
      {#snippet heading()}
        <InlineText
          label="Name"
          value={table.name}
          oncommit={(name) => act('tables.edit', { id, name })}
        />
      {/snippet}
      {#snippet actions()}
        <Button
          variant="primary"
          icon={isProposal ? Check : Dices}
          onclick={() => (isProposal ? settle(tried?.layout) : rolls?.roll(table))}
          {@attach takeFocus}
        >
          {isProposal ? 'Confirm' : 'Roll'}
        </Button>
        <Menu
          label="More for {table.name}"
          items={[{ label: 'Delete the table', icon: Trash, danger: true, action: remove }]}
        />
      {/snippet}

      {#if isProposal}{@render columns()}{/if}
      <div class="sides">
        <Section title="The list">
          <MarkdownEditor
            label="The list"
            placeholder="Paste or type a result a line."
            value={body.value}
            onchange={(text) => (body.value = text)}
          />
          <p class="small soft">
            Dice in a result are rolled, and so is a [[linked]] table. Without numbers, ending a
            line in ^3 makes it three times as likely.
          </p>
        </Section>
        <div class="stack" style:--gap="var(--space-5)">
          {#if !isProposal}{@render columns()}{/if}
          {#if shown.rows.length > 0}
            <Section title="As it is read">
              <Table label="As it is read">
                {#snippet head()}<th class="number">{shown.die}</th><th>Result</th>{/snippet}
                {#each shown.rows.slice(0, limit) as { range, result }, n (n)}
                  <tr>
                    <td class="number soft">{range}</td><td class="result">{wordsOf(result)}</td>
                  </tr>
                {/each}
              </Table>
              <ShowMore count={shown.rows.length} bind:limit />
            </Section>
          {/if}
        </div>
      </div>
      <Backlinks source="table" {id} />

      {#snippet panel()}
        {#if table.refusal && table.rows.length > 0 && !isProposal}<Notice tone="error">
            {table.refusal}
          </Notice>{/if}
        {#each shown.faults as fault (fault)}<Notice tone="warning">{fault}</Notice>{/each}
        <Rolls bind:this={rolls} />{/snippet}
    </Page>
  {/snippet}
</Loaded>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
    align-items: start;
    gap: var(--space-5);
  }
  .result {
    width: 100%;
    overflow-wrap: anywhere;
  }
</style>
