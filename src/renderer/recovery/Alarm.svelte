<script lang="ts">
  import type { FileAlarm } from '../../api/features/backups.ts'
  import { act } from '../backend/act.ts'
  import { restore } from '../backups/actions.ts'
  import BackupCard from '../backups/BackupCard.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Form from '../ui/Form.svelte'
  import { wordingOf } from './alarms.ts'

  let { alarm }: { alarm: FileAlarm } = $props()

  const { title, advice, accept, decline } = $derived(wordingOf(alarm))
  const dismiss = (): unknown => act('app.dismissAlarm')
</script>

<Dialog {title} width={560} sticky onclose={dismiss}>
  <Form onsubmit={() => alarm.backup && restore('app.recover', alarm.backup.id)}>
    <!-- The focus starts here, since the GM may be typing, and a space would press a button. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <p tabindex="0">{alarm.message}</p>
    {#if advice}<p>{advice}</p>{/if}
    {#if alarm.backup}<BackupCard backup={alarm.backup} />{/if}
    {#snippet actions()}
      <Button onclick={dismiss}>{decline}</Button>
      {#if alarm.backup}<Button variant="primary" type="submit">{accept}</Button>{/if}
    {/snippet}
  </Form>
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
    outline: none;
  }
</style>
