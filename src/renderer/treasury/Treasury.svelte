<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import Plus from '@lucide/svelte/icons/plus'
  import { act } from '../backend/act.ts'
  import { live } from '../backend/live.svelte.ts'
  import { TABS, treasuryHref } from '../links/treasury.ts'
  import { go, route } from '../navigation/router.svelte.ts'
  import ReportButton from '../reports/ReportButton.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Menu from '../ui/Menu.svelte'
  import Notice from '../ui/Notice.svelte'
  import Page from '../ui/Page.svelte'
  import Tabs from '../ui/Tabs.svelte'
  import Debts from './Debts.svelte'
  import HolderCard from './holders/HolderCard.svelte'
  import HolderDialog from './holders/HolderDialog.svelte'
  import HolderList from './holders/HolderList.svelte'
  import Items from './items/Items.svelte'
  import Ledger from './ledger/Ledger.svelte'
  import Overdrafts from './Overdrafts.svelte'
  import DeleteDialog from './transactions/DeleteDialog.svelte'
  import { correctionOf, type FormRequest } from './transactions/draft.ts'
  import { FORMS, OFFERED } from './transactions/forms.ts'
  import TransactionDialog from './transactions/TransactionDialog.svelte'
  import type { Entry } from './types.ts'

  /** A statement opens on the latest, since ten years of ledger are too many to print. */
  const STATEMENT_SESSIONS = 20

  const search = $state({ text: '', former: 4 })
  const askedId = $derived(Math.max(0, Math.floor(Number(route.query('holder')))) || undefined)
  const view = live('treasury.overview', () => ({ ...search, holderId: askedId }))
  const latest = live('sessions.find', () => ({ limit: STATEMENT_SESSIONS + 1 }))

  const holder = $derived(view.value?.holders.find(({ id }) => id === askedId))
  // Trust the holder in the URL while loading, and drop it if it turns out not to exist.
  const holderId = $derived(view.loading ? askedId : holder?.id)
  const tab = $derived(TABS.find((name) => name === route.query('tab')))
  const loans = $derived(
    view.value?.loans.filter(
      (loan) => !holderId || [loan.lender.id, loan.borrower.id].includes(holderId),
    ) ?? [],
  )

  let request = $state.raw<FormRequest>()
  const everyone = live('treasury.overview', () => request && {})
  let deleting = $state.raw<Entry>()
  let addingHolder = $state(false)

  function onopen(next: FormRequest): void {
    request = next
  }

  async function correct({ eventId: id }: Entry): Promise<void> {
    const terms = await act('treasury.dealing', { id })
    if (terms) onopen(correctionOf(id, terms.value))
  }

  // Remove `?deal=` once its form is open, so that Back does not open it again.
  $effect(() => {
    const form = OFFERED.flat().find((name) => name === route.query('deal'))
    if (!form || !view.value) return
    onopen({ form })
    go(treasuryHref({ holder: holderId, tab }), { replace: true })
  })

  const [everyday = [], ...rarer] = OFFERED
  const more = rarer
    .flatMap((group) => [
      'separator' as const,
      ...group.map((form) => ({
        label: FORMS[form].title,
        icon: FORMS[form].icon,
        action: () => onopen({ form }),
      })),
    ])
    .slice(1)
</script>

<Page title={holder?.name ?? 'Treasury'} panelLabel="The party holds">
  {#snippet actions()}
    {#each everyday as form (form)}
      <Button onclick={() => onopen({ form })}>{FORMS[form].verb}</Button>
    {/each}
    <Menu label="More transactions" items={more}>
      {#snippet trigger(props)}<Button {...props}>More <ChevronDown /></Button>{/snippet}
    </Menu>
    <ReportButton
      label="Statement"
      subject={{
        document: 'statement',
        holderId,
        first: latest.value?.[STATEMENT_SESSIONS] && latest.value[STATEMENT_SESSIONS - 1]?.number,
      }}
    />
  {/snippet}

  {#if holder}<HolderCard {holder} {onopen} />{/if}
  <Overdrafts
    flags={view.value?.flags.filter((flag) => !holderId || flag.accountId === holderId) ?? []}
  />
  <Tabs
    label="What to show"
    options={[
      { value: 'ledger', label: 'Ledger' },
      { value: 'items', label: 'Items' },
      { value: 'debts', label: loans.length > 0 ? `Debts (${loans.length})` : 'Debts' },
    ]}
    bind:value={
      () => tab ?? 'ledger',
      (chosen) => go(treasuryHref({ holder: holderId, tab: chosen }), { replace: true })
    }
  >
    {#if tab === 'items'}
      <Items {holderId} find={route.query('find')} {onopen} />
    {:else if tab === 'debts'}
      <Loaded {view}><Debts {loans} {onopen} /></Loaded>
    {:else}
      <Ledger {holderId} oncorrect={correct} ondelete={(entry) => (deleting = entry)} />
    {/if}
  </Tabs>

  {#snippet panel()}<Loaded {view}>
      {#snippet children(overview)}<HolderList
          {overview}
          {holderId}
          {tab}
          bind:text={search.text}
          bind:former={search.former}
        />{/snippet}
    </Loaded>{/snippet}
  {#snippet panelFooter()}
    <Button icon={Plus} wide onclick={() => (addingHolder = true)}>Add a bank or stash</Button>
  {/snippet}
</Page>

{#if request && everyone.error}
  <Dialog title={FORMS[request.form].title} onclose={() => (request = undefined)}>
    <Notice tone="error">{everyone.error.message}</Notice>
  </Dialog>
{:else if request && everyone.value}
  {#key request}<TransactionDialog
      overview={everyone.value}
      {request}
      {holderId}
      onclose={() => (request = undefined)}
    />{/key}
{/if}
{#if deleting}<DeleteDialog entry={deleting} onclose={() => (deleting = undefined)} />{/if}
{#if addingHolder}<HolderDialog onclose={() => (addingHolder = false)} />{/if}
