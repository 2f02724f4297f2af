<script lang="ts">
  import type { JobView } from '../../campaign/downtime/view.ts'
  import { call } from '../backend/call.svelte.ts'
  import { kept } from '../backend/kept.svelte.ts'
  import { offerUndo } from '../backend/undo.ts'
  import Dialog from '../ui/Dialog.svelte'
  import NumberField from '../ui/NumberField.svelte'

  let { job, onclose }: { job: JobView; onclose: () => void } = $props()

  const draft = kept(
    () => `check ${job.id}`,
    () => ({ face: null as number | null, bonus: null as number | null }),
  )
  const { face, bonus } = $derived(draft)

  async function roll(): Promise<void> {
    await call('downtime.roll', { id: job.id, face: face ?? undefined, bonus: bonus ?? 0 })
    offerUndo()
  }
</script>

<Dialog
  {draft}
  title="{job.who}’s check"
  description="{job.title}. {job.check}."
  {onclose}
  onsubmit={roll}
  submitLabel={face === null ? 'Roll here' : 'Use this roll'}
>
  <div class="columns">
    <NumberField
      label="Real die"
      name="face"
      hint="Leave it empty to roll here."
      bind:value={draft.face}
    />
    <NumberField label="Other bonus" name="bonus" placeholder="0" bind:value={draft.bonus} />
  </div>
</Dialog>
