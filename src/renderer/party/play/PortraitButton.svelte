<script lang="ts">
  import ImageUp from '@lucide/svelte/icons/image-up'
  import Trash from '@lucide/svelte/icons/trash-2'
  import { act } from '../../backend/act.ts'
  import { offerUndo } from '../../backend/undo.ts'
  import type { Member } from '../../characters/member.ts'
  import Portrait from '../../characters/Portrait.svelte'
  import { storePicture } from '../../prose/pictures.ts'
  import { chooseFiles } from '../../ui/choose-files.ts'
  import Menu from '../../ui/Menu.svelte'
  import { scaledDown } from './portrait-file.ts'

  let { member }: { member: Member } = $props()

  async function use(file: File | undefined): Promise<void> {
    const characterId = member.id
    const picture = file && (await storePicture(await scaledDown(file)))
    if (picture) await act('play.setPortrait', { characterId, picture })
  }

  async function choose(): Promise<void> {
    const [file] = await chooseFiles({ accept: '.png,.jpg,.jpeg,.gif,.webp' })
    await use(file)
  }

  async function remove(): Promise<void> {
    if (await act('play.setPortrait', { characterId: member.id, picture: null })) await offerUndo()
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault()
    event.stopPropagation()
    use(event.dataTransfer?.files[0])
  }
</script>

{#snippet frame(props: Record<string, unknown>)}
  <button
    {...props}
    type="button"
    aria-label={member.portrait ? 'Portrait' : 'Add a portrait'}
    ondragover={(event) => event.preventDefault()}
    {ondrop}
  >
    <Portrait {member} width={104} />
    {#if !member.portrait}<span class="small soft">Add a portrait</span>{/if}
  </button>
{/snippet}

{#if member.portrait}
  <Menu
    label="Portrait"
    trigger={frame}
    items={[
      { label: 'Choose another', icon: ImageUp, action: choose },
      { label: 'Remove', icon: Trash, danger: true, action: remove },
    ]}
  />
{:else}{@render frame({ onclick: choose })}{/if}

<style>
  button {
    position: relative;
    flex: none;
    align-self: start;
    border-radius: var(--radius-lg);
  }
  button:hover {
    box-shadow: 0 0 0 1px var(--line-strong);
  }
  span {
    position: absolute;
    inset: auto 0 var(--space-2);
    text-align: center;
  }
</style>
