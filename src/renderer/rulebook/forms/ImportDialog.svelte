<script lang="ts">
  import { call } from '../../backend/call.svelte.ts'
  import { toast } from '../../toasts/toasts.svelte.ts'
  import { bytesOf } from '../../ui/choose-files.ts'
  import FileField from '../../ui/FileField.svelte'
  import type { Reach } from '../amending.ts'
  import AmendDialog from './AmendDialog.svelte'

  let { onclose }: { onclose: () => void } = $props()

  /** Just over the core's limit, so that the core reports the error. */
  const MOST_BYTES = 1_100_000

  let file = $state.raw<File>()

  async function replaceRules(from: Reach): Promise<void> {
    if (!file) return
    const fileName = file.name
    const yaml = new TextDecoder().decode(await bytesOf(fileName, file.slice(0, MOST_BYTES)))
    const { changed } = await call('rules.import', { fileName, yaml, from })
    toast(changed ? `Imported ${fileName}` : `${fileName} holds the rules already in force`)
  }
</script>

<AmendDialog
  draft={null}
  title="Import a ruleset"
  description="It replaces this campaign’s rules, house rules and all. To write your own, export these and edit the file."
  width={640}
  submitLabel="Import"
  submitDisabled={!file}
  {onclose}
  onsubmit={replaceRules}
>
  <FileField label="YAML file" accept=".yaml,.yml,.json" bind:file />
</AmendDialog>
