<!-- Offers to hand a character the stash that was made of their loot before they came. -->
<script lang="ts">
  import { act } from '../backend/act.ts'
  import { offerUndo } from '../backend/undo.ts'
  import Button from '../ui/Button.svelte'
  import Notice from '../ui/Notice.svelte'
  import type { Preview } from './import.svelte.ts'

  let { stashes }: { stashes: Preview['stashes'] } = $props()

  let merged = $state<number[]>([])

  async function merge(id: number, into: number): Promise<void> {
    if (!(await act('treasury.mergeHolder', { id, into }))) return
    merged.push(id)
    await offerUndo()
  }
</script>

{#each stashes.filter(({ id }) => !merged.includes(id)) as { id, name, character, purseId } (id)}
  <Notice>
    <div class="stack">
      <p>
        The stash “{name}” may be {character}’s.
        {#if purseId === null}You can hand it over once they are added.{/if}
      </p>
      {#if purseId !== null}
        <Button onclick={() => merge(id, purseId)}>Hand it to {character}</Button>
      {/if}
    </div>
  </Notice>
{/each}
