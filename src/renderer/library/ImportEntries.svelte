<script lang="ts">
  import { counted, listed } from '../../wording/words.ts'
  import { attempt } from '../backend/act.ts'
  import { call } from '../backend/call.svelte.ts'
  import { live } from '../backend/live.svelte.ts'
  import { offerUndo } from '../backend/undo.ts'
  import { toast } from '../toasts/toasts.svelte.ts'
  import Choices from '../ui/Choices.svelte'
  import { bytesOf } from '../ui/choose-files.ts'
  import Dialog from '../ui/Dialog.svelte'
  import FileField from '../ui/FileField.svelte'
  import Notice from '../ui/Notice.svelte'

  let { onclose }: { onclose: () => void } = $props()

  /** Over the core's limit, so that the core reports the error. */
  const MOST_BYTES = 31_000_000
  const MOST_NAMED = 8
  const NAMESAKES = [
    { value: 'keep', label: 'Keep mine' },
    { value: 'replace', label: 'Replace them with the file’s' },
  ] as const

  let file = $state.raw<File>()
  let chosen = $state.raw<{ fileName: string; yaml: string }>()
  let namesakes = $state<'keep' | 'replace'>('keep')
  const preview = live('library.preview', () => chosen)

  async function choose(picked: File | undefined): Promise<void> {
    if (!picked) return
    const bytes = await attempt(() => bytesOf(picked.name, picked.slice(0, MOST_BYTES)))
    if (!bytes) return
    file = picked
    chosen = { fileName: picked.name, yaml: new TextDecoder().decode(bytes.value) }
  }

  function named(names: string[]): string {
    const more = names.length > MOST_NAMED ? [counted(names.length - MOST_NAMED, 'other')] : []
    return listed([...names.slice(0, MOST_NAMED), ...more])
  }

  async function onsubmit(): Promise<void> {
    if (!chosen) return
    const { imported } = await call('library.import', { ...chosen, namesakes })
    if (imported > 0) await offerUndo()
    else toast(`Nothing was taken from ${chosen.fileName}`)
  }
</script>

<Dialog
  draft={null}
  title="Import entries"
  description="From a file that another campaign’s Library exported, or one that you wrote."
  width={560}
  submitLabel="Import"
  submitDisabled={!preview.value || preview.loading}
  {onsubmit}
  {onclose}
>
  <FileField label="YAML file" accept=".yaml,.yml,.json" bind:file={() => file, choose} />
  {#if preview.error}
    <Notice tone="error"><span style:white-space="pre-line">{preview.error.message}</span></Notice>
  {:else if preview.value}
    {const { new: added, same, differs, asWritten } = $derived(preview.value)}
    <p>
      {#if added.length > 0}<strong>{counted(added.length, 'new entry', 'new entries')}:</strong>
        {named(added)}.
      {:else}It has no new entries.{/if}
    </p>
    {#if same.length > 0}<p class="soft">Already here, just the same: {named(same)}.</p>{/if}
    {#if differs.length > 0}
      <Choices
        label="You have your own, with other figures: {named(differs)}"
        options={NAMESAKES}
        bind:value={namesakes}
      />
    {/if}
    {#if asWritten.length > 0}
      <Notice tone="warning">
        This game cannot read the rating or the price of {named(asWritten)}. It is kept as written,
        until you change it.
      </Notice>
    {/if}
  {/if}
</Dialog>
