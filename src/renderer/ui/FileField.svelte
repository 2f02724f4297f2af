<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up'
  import Button from './Button.svelte'
  import { chooseFiles } from './choose-files.ts'
  import Field from './Field.svelte'
  import { enclosingSubmission } from './submission.svelte.ts'
  import type { FieldProps } from './types.ts'

  interface Props extends FieldProps {
    accept: string
    file: File | undefined
  }

  let { accept, file = $bindable(), ...field }: Props = $props()

  const submission = enclosingSubmission()

  async function choose(): Promise<void> {
    file = (await chooseFiles({ accept }))[0] ?? file
    submission?.clear()
  }
</script>

<Field {...field}>
  {#snippet children(control)}
    <div class="row">
      <Button {...control} icon={FileUp} onclick={choose}>Choose a file…</Button>
      <span class={{ soft: !file }} aria-live="polite">{file?.name ?? 'None chosen'}</span>
    </div>
  {/snippet}
</Field>

<style>
  span {
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
