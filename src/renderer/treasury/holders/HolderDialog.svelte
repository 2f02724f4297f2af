<script lang="ts">
  import { call } from '../../backend/call.svelte.ts'
  import { kept } from '../../backend/kept.svelte.ts'
  import { treasuryHref } from '../../links/treasury.ts'
  import { go } from '../../navigation/router.svelte.ts'
  import Dialog from '../../ui/Dialog.svelte'
  import Segmented from '../../ui/Segmented.svelte'
  import TextField from '../../ui/TextField.svelte'
  import type { Holder } from '../types.ts'

  /** Renames a bank or a stash or, with none given, adds one. */
  let { holder, onclose }: { holder?: Holder; onclose: () => void } = $props()

  const draft = kept(
    () => `holder ${holder?.id ?? 'new'}`,
    () => ({ name: holder?.name ?? '', kind: 'stash' as 'bank' | 'stash' }),
  )
  const { name, kind } = $derived(draft)

  async function save(): Promise<void> {
    if (holder) return call('treasury.renameHolder', { id: holder.id, name })
    const { id } = await call('treasury.addHolder', { kind, name })
    go(treasuryHref({ holder: id }))
  }
</script>

<Dialog
  {draft}
  title={holder ? `Rename ${holder.name}` : 'Add a bank or stash'}
  description={holder
    ? undefined
    : 'Somewhere else to keep coin and items: a vault, a mule, a buried chest.'}
  {onclose}
  onsubmit={save}
  submitLabel={holder ? 'Rename' : 'Add'}
>
  <TextField label="Name" name="name" bind:value={draft.name} />
  {#if !holder}
    <Segmented
      label="Kind"
      options={[
        { value: 'stash', label: 'Stash' },
        { value: 'bank', label: 'Bank' },
      ]}
      bind:value={draft.kind}
    />
  {/if}
</Dialog>
