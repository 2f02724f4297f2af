<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive'
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore'
  import Copy from '@lucide/svelte/icons/copy'
  import type { ListedBackup } from '../../campaign/backups/listing.ts'
  import { act } from '../backend/act.ts'
  import { live } from '../backend/live.svelte.ts'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { formatMoment } from '../ui/format.ts'
  import Loaded from '../ui/Loaded.svelte'
  import Notice from '../ui/Notice.svelte'
  import Table from '../ui/Table.svelte'
  import { backUpNow, restore, saveCopy } from './actions.ts'
  import BackupCard from './BackupCard.svelte'
  import { contentsOf, REASONS, sizeOf } from './descriptions.ts'
  import Differences from './Differences.svelte'

  const listing = live('backups.list')
  const safety = live('campaign.safety')
  let chosen = $state.raw<ListedBackup>()
  const comparison = live('backups.compare', () => chosen && { id: chosen.id })
  let working = $state<'backup' | 'copy'>()

  async function work(on: 'backup' | 'copy'): Promise<void> {
    if (working) return
    working = on
    await (on === 'backup' ? backUpNow() : saveCopy())
    working = undefined
  }
</script>

<div class="backups stack">
  <div class="row spread">
    <p class="soft">
      A backup is made on opening and closing, each day in use, and before an import or an upgrade.
      They stay on this computer, so keep a copy somewhere else too.
    </p>
    <div class="row">
      <Button icon={Archive} onclick={() => work('backup')}>
        {working === 'backup' ? 'Backing up…' : 'Back up now'}
      </Button>
      <Button icon={Copy} onclick={() => work('copy')}>
        {working === 'copy' ? 'Saving a copy…' : 'Save a copy'}
      </Button>
    </div>
  </div>
  {#if safety.value?.backupFailure}
    <Notice tone="error">
      The last backup failed. {safety.value.backupFailure}
      {#snippet actions()}<Button small onclick={() => act('backups.retry')}>
          Try again
        </Button>{/snippet}
    </Notice>
  {/if}
  <Loaded view={listing}>
    {#snippet children({ folder, backups })}
      {#if backups.length === 0}
        <p>There is no backup of this campaign yet.</p>
      {:else}
        <Table label="Backups">
          {#snippet head()}
            <th>Made</th>
            <th>Contents</th>
            <th class="number">Size</th>
            <th><span class="visually-hidden">Actions</span></th>
          {/snippet}
          {#each backups as backup (backup.path)}
            <tr>
              <td>
                {formatMoment(backup.time)}
                <div class="soft small">{REASONS[backup.reason]}</div>
              </td>
              <td>
                {contentsOf(backup)}
                {#if backup.from}<div class="from soft small">From {backup.from}</div>{/if}
              </td>
              <td class="number soft">{sizeOf(backup)}</td>
              <td class="number">
                <Button
                  small
                  variant="quiet"
                  icon={ArchiveRestore}
                  aria-label="Restore the backup of {formatMoment(backup.time)}"
                  onclick={() => (chosen = backup)}
                >
                  Restore
                </Button>
              </td>
            </tr>
          {/each}
        </Table>
        <p class="soft small">Kept in {folder}</p>
      {/if}
    {/snippet}
  </Loaded>
</div>

{#if chosen}
  {const { id } = $derived(chosen)}
  <Dialog
    draft={null}
    title="Restore this backup?"
    description="It opens as a new file. The campaign as it is now is left alone, and stays among your recent ones."
    width={720}
    submitLabel="Restore"
    onsubmit={() => restore('backups.restore', id)}
    onclose={() => (chosen = undefined)}
  >
    <BackupCard backup={chosen} />
    {#if comparison.value}
      <div class="sides">
        <Differences title="Only in the backup" own={comparison.value.backup} />
        <Differences title="Not in the backup" own={comparison.value.file} />
      </div>
    {/if}
  </Dialog>
{/if}

<style>
  td {
    padding-block: var(--space-2);
  }
  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: start;
    gap: var(--space-5);
  }
  .from,
  .backups :global(p),
  .backups :global(.words) {
    overflow-wrap: anywhere;
  }
</style>
