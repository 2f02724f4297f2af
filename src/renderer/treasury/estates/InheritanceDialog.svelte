<script lang="ts">
  import { untrack } from 'svelte'
  import type { Heir } from '../../../campaign/treasury/terms.ts'
  import Consequence from '../../corrections/Consequence.svelte'
  import { rehearsed } from '../../corrections/rehearsed.ts'
  import Dialog from '../../ui/Dialog.svelte'
  import { FUND } from '../holders/holders.ts'
  import HeirField from './HeirField.svelte'
  import type { Inheritance } from './inheritance.ts'

  let { inheritance, onclose }: { inheritance: Inheritance; onclose: () => void } = $props()

  const { title, verb, command, estate, name, unclaimed } = untrack(() => inheritance)
  let heir = $state<Heir | undefined>(unclaimed ? undefined : { to: FUND, debts: true })
  const change = rehearsed(() => command(heir && { ...heir }))
</script>

<Dialog
  draft={null}
  {title}
  width={500}
  submitLabel={verb}
  submitDisabled={change.blocked}
  onsubmit={change.run}
  {onclose}
>
  <HeirField {estate} {name} {unclaimed} bind:heir />
  <Consequence preview={change.preview} quiet />
</Dialog>
