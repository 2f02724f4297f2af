<script lang="ts">
  import Moon from '@lucide/svelte/icons/moon'
  import { act } from '../../backend/act.ts'
  import { offerUndo } from '../../backend/undo.ts'
  import Button from '../../ui/Button.svelte'
  import Menu from '../../ui/Menu.svelte'

  let { characterIds, hpName, casts }: { characterIds: number[]; hpName: string; casts: boolean } =
    $props()

  async function rest(full: boolean): Promise<void> {
    if (await act('play.rest', { characterIds, full })) await offerUndo()
  }
</script>

<Menu
  label="Rest"
  items={[
    casts && { label: 'Rest: restore spell slots', action: () => rest(false) },
    {
      label: `Full rest: restore ${casts ? 'slots and ' : ''}all ${hpName}`,
      action: () => rest(true),
    },
  ]}
>
  {#snippet trigger(props)}<Button {...props} icon={Moon}>Rest</Button>{/snippet}
</Menu>
