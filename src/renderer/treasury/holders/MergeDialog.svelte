<script lang="ts">
  import { untrack } from 'svelte'
  import Consequence from '../../corrections/Consequence.svelte'
  import { rehearsed } from '../../corrections/rehearsed.ts'
  import { treasuryHref } from '../../links/treasury.ts'
  import { go } from '../../navigation/router.svelte.ts'
  import Dialog from '../../ui/Dialog.svelte'
  import HolderField from '../transactions/HolderField.svelte'
  import type { Holder } from '../types.ts'
  import { FUND } from './holders.ts'

  interface Props {
    holder: Holder
    holders: Holder[]
    onclose: () => void
  }

  let { holder, holders, onclose }: Props = $props()

  const others = $derived(holders.filter(({ id, closed }) => id !== holder.id && !closed))
  // An import makes a stash for a name that it does not know, who may have joined since.
  let into = $state(untrack(() => others.find(({ name }) => name === holder.name)?.id ?? FUND))
  const merger = rehearsed(() => ({ name: 'treasury.mergeHolder', input: { id: holder.id, into } }))

  async function merge(): Promise<void> {
    await merger.run()
    go(treasuryHref({ holder: into }), { replace: true })
  }
</script>

<Dialog
  draft={null}
  title="Merge {holder.name}"
  description="Its coin, items, debts and regular payments pass on, and it leaves the list. Its lines stay in the ledger."
  width={500}
  submitLabel="Merge"
  submitDisabled={merger.blocked}
  onsubmit={merge}
  {onclose}
>
  <HolderField label="Into" name="into" holders={others} bind:value={into} />
  <Consequence preview={merger.preview} />
</Dialog>
