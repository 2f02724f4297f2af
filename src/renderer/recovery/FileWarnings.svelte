<script lang="ts">
  import { live } from '../backend/live.svelte.ts'
  import { saveCopy } from '../backups/actions.ts'
  import { BACKUPS_HREF } from '../links/history.ts'
  import Button from '../ui/Button.svelte'

  const safety = live('campaign.safety')
</script>

{#if safety.value?.isReadOnly}
  <div class="safety stack small" role="status">
    <p><strong>This file is read-only.</strong> You can read it, but not change it.</p>
    <Button small onclick={() => saveCopy({ open: true })}>Work in a copy</Button>
  </div>
{/if}
{#if safety.value?.backupFailure}
  <div class="safety stack small" role="alert">
    <p><strong>The last backup failed.</strong></p>
    <Button small href={BACKUPS_HREF}>See why</Button>
  </div>
{/if}

<style>
  .safety {
    --gap: var(--space-2);
    padding: var(--space-3);
    border: 1px solid var(--focus);
    border-radius: var(--radius);
  }
</style>
