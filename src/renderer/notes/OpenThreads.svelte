<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import { figure } from '../../wording/words.ts'
  import { act } from '../backend/act.ts'
  import { live } from '../backend/live.svelte.ts'
  import { offerUndo } from '../backend/undo.ts'
  import { noteHref } from '../links/notes.ts'
  import IconButton from '../ui/IconButton.svelte'
  import Section from '../ui/Section.svelte'
  import ShowMore from '../ui/ShowMore.svelte'

  let limit = $state(5)
  const open = live('notes.openThreads', () => ({ limit }))

  async function close(id: number): Promise<void> {
    if (await act('notes.edit', { id, closed: true })) await offerUndo()
  }
</script>

{#if open.value?.count}
  <Section title="Open threads" figure={figure(open.value.count)}>
    <ul class="ruled">
      {#each open.value.threads as thread (thread.id)}
        <li class="row">
          <a class="unadorned truncate" href={noteHref(thread)}>{thread.title}</a>
          <span class="soft truncate">{thread.opening}</span>
          <IconButton icon={Check} label="Close {thread.title}" onclick={() => close(thread.id)} />
        </li>
      {/each}
    </ul>
    <ShowMore count={open.value.count} bind:limit />
  </Section>
{/if}

<style>
  a {
    flex: none;
    max-width: 60%;
    font-weight: 500;
  }
  span {
    flex: 1;
  }
  ul {
    container-type: inline-size;
  }
  @container (width < 420px) {
    a {
      flex: 1;
      max-width: none;
    }
    span {
      display: none;
    }
  }
</style>
