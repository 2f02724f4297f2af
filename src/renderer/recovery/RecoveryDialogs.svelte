<script lang="ts">
  import { holdsRefusedText, saveDrafts } from '../backend/drafts.svelte.ts'
  import { keptStore } from '../backend/kept-store.ts'
  import { live } from '../backend/live.svelte.ts'
  import { unsavedTexts } from '../backend/unsaved.svelte.ts'
  import Alarm from './Alarm.svelte'
  import TwoVersions from './TwoVersions.svelte'
  import UnsavedText from './UnsavedText.svelte'

  const alarm = live('app.alarm')
  const [unsaved] = $derived(unsavedTexts())

  function beforeClosing(event: BeforeUnloadEvent): void {
    saveDrafts()
    keptStore().send()
    if (holdsRefusedText()) event.preventDefault()
  }
</script>

<!-- Deferred, since the focus also leaves a field that is being removed in the midst of a render. -->
<svelte:window
  onfocusout={() => queueMicrotask(saveDrafts)}
  onpagehide={saveDrafts}
  onbeforeunload={beforeClosing}
/>

{#if alarm.value?.comparison}
  {#key alarm.value.backup?.id}
    <TwoVersions message={alarm.value.message} comparison={alarm.value.comparison} />
  {/key}
{:else if alarm.value}
  <Alarm alarm={alarm.value} />
{:else if unsaved}
  {#key unsaved}<UnsavedText {unsaved} />{/key}
{/if}
