<script lang="ts">
  import ImageIcon from '@lucide/svelte/icons/image'
  import { act } from '../backend/act.ts'
  import { live } from '../backend/live.svelte.ts'
  import { storePicture } from '../prose/pictures.ts'
  import Button from '../ui/Button.svelte'
  import { chooseFiles } from '../ui/choose-files.ts'

  const cover = live('reports.cover')
  let chooser = $state<HTMLElement>()

  async function choose(): Promise<void> {
    const [file] = await chooseFiles({ accept: '.png,.jpg,.jpeg,.gif,.webp' })
    const picture = file && (await storePicture(file))
    if (picture) await act('reports.setCover', { picture })
  }

  async function remove(): Promise<void> {
    chooser?.focus()
    await act('reports.setCover', { picture: null })
  }
</script>

<Button icon={ImageIcon} onclick={choose} {@attach (node) => void (chooser = node)}>
  {cover.value?.picture ? 'Change the cover…' : 'Choose a cover picture…'}
</Button>
{#if cover.value?.picture}<Button variant="quiet" onclick={remove}>Remove the cover</Button>{/if}
