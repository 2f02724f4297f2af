<script lang="ts">
  import { ask, call } from '../backend/call.svelte.ts'
  import ExportProgress from '../export/ExportProgress.svelte'
  import { pending } from '../import/pending.svelte.ts'
  import { bytesOf } from '../ui/choose-files.ts'
  import Dialog from '../ui/Dialog.svelte'
  import FileField from '../ui/FileField.svelte'

  let { onclose }: { onclose: () => void } = $props()

  const PIECE_BYTES = 8 * 2 ** 20

  let file = $derived(pending.archive)
  let restoring = $state(false)

  async function restore(): Promise<void> {
    if (!file) return
    const [chosen, fileName] = [file, file.name]
    restoring = true
    try {
      for (let at = 0; at === 0 || at < chosen.size; at += PIECE_BYTES) {
        const base64 = (await bytesOf(fileName, chosen.slice(at, at + PIECE_BYTES))).toBase64()
        await call('archive.send', { fileName, base64, isFirst: at === 0 })
        if (file !== chosen) return
      }
      await call('archive.open', { fileName })
    } finally {
      restoring = false
    }
  }

  function close(): void {
    if (restoring) void ask('exports.cancel', {})
    file = undefined
    onclose()
  }
</script>

<Dialog
  draft={null}
  title="Import an archive"
  description="It makes a new campaign from the JSON file that “Export the whole campaign” wrote, and works every figure out again."
  width={560}
  submitLabel="Import"
  submitDisabled={!file}
  onsubmit={restore}
  onclose={close}
>
  <FileField label="JSON archive" accept=".json" bind:file />
  {#if restoring}<ExportProgress />{/if}
</Dialog>
