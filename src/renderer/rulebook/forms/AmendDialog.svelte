<script lang="ts">
  import type { Snippet } from 'svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import type { Reach } from '../amending.ts'
  import ReachField from './ReachField.svelte'

  interface Props {
    title: string
    description?: string
    width?: number
    submitLabel?: string
    submitDisabled?: boolean
    draft: object | null
    from?: Reach
    onclose: () => void
    onsubmit: (from: Reach) => unknown
    children: Snippet
  }

  let { from, onsubmit, submitLabel = 'Change the rules', children, ...dialog }: Props = $props()

  let asked = $state<Reach>('now')
</script>

<Dialog {...dialog} {submitLabel} onsubmit={() => onsubmit(from ?? asked)}>
  {@render children()}
  {#if !from}<ReachField bind:value={asked} />{/if}
</Dialog>
