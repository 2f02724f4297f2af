<script lang="ts">
  import HistoryIcon from '@lucide/svelte/icons/history'
  import { figure } from '../../wording/words.ts'
  import { live } from '../backend/live.svelte.ts'
  import Backups from '../backups/Backups.svelte'
  import Paging, { pageOf } from '../navigation/Paging.svelte'
  import { go, route } from '../navigation/router.svelte.ts'
  import EmptyState from '../ui/EmptyState.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Notice from '../ui/Notice.svelte'
  import Page from '../ui/Page.svelte'
  import Tabs from '../ui/Tabs.svelte'
  import Steps from './Steps.svelte'

  const PAGE = 40

  const tab = $derived(route.query('tab') === 'backups' ? 'backups' : 'changes')
  const timeline = live('history.list', () => pageOf(PAGE))
</script>

<Loaded view={timeline}>
  {#snippet children({ count, undone, reach, steps })}
    <Page title="History" eyebrow="Undo reaches back {figure(reach)} changes, even after a restart">
      <Tabs
        label="What to show"
        options={[
          { value: 'changes', label: 'Changes' },
          { value: 'backups', label: 'Backups' },
        ]}
        bind:value={() => tab, (chosen) => go(`#/history?tab=${chosen}`, { replace: true })}
      >
        {#if tab === 'backups'}
          <Backups />
        {:else if count === 0}
          <EmptyState icon={HistoryIcon} title="Nothing has changed yet">
            Each change to the campaign is listed here, and you can undo back to any of them.
          </EmptyState>
        {:else}
          {#if undone > 0}
            <Notice>
              {undone === 1 ? 'One change is' : `${figure(undone)} changes are`} undone, and can be redone
              until you next change something.
            </Notice>
          {/if}
          <Steps {steps} />
          <Paging label="Pages of changes" pages={Math.ceil(count / PAGE)} />
        {/if}
      </Tabs>
    </Page>
  {/snippet}
</Loaded>
