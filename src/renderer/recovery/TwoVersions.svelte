<script lang="ts">
  import type { Comparison } from '../../campaign/backups/comparing.ts'
  import { act } from '../backend/act.ts'
  import Differences from '../backups/Differences.svelte'
  import { toast } from '../toasts/toasts.svelte.ts'
  import Button from '../ui/Button.svelte'
  import Card from '../ui/Card.svelte'
  import Dialog from '../ui/Dialog.svelte'

  let { message, comparison }: { message: string; comparison: Comparison } = $props()

  /** Closing the dialog chooses neither, so it returns when the campaign is next opened. */
  let isPutOff = $state(false)
  let isChoosing = $state(false)

  async function choose(answer: 'app.keepOurs' | 'app.dismissAlarm'): Promise<void> {
    if (isChoosing) return
    isChoosing = true
    if (await act(answer)) toast('The other version is kept in History, under Backups.')
    isChoosing = false
  }
</script>

{#if !isPutOff}
  <Dialog title="There are now two versions" width={760} sticky onclose={() => (isPutOff = true)}>
    <!-- The focus starts here, since the GM may be typing, and a space would press a button. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <p tabindex="0">{message}</p>
    <p>Choose the one to go on with. The other is kept for good, in History under Backups.</p>
    <div class="versions">
      <Card>
        <Differences title="Only on this computer" own={comparison.backup} />
        <Button onclick={() => choose('app.keepOurs')}>Go on with this computer’s</Button>
      </Card>
      <Card>
        <Differences title="Only in the file" own={comparison.file} />
        <Button onclick={() => choose('app.dismissAlarm')}>Go on with the file’s</Button>
      </Card>
    </div>
  </Dialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
    outline: none;
  }
  .versions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }
  .versions :global(button) {
    margin-top: auto;
  }
</style>
