<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import Trash from '@lucide/svelte/icons/trash-2'
  import type { EventForm } from '../../../campaign/corrections/amending.ts'
  import type { StoryEntry } from '../../../campaign/corrections/story.ts'
  import Overruled from '../../advancement/Overruled.svelte'
  import { reopeningHref } from '../../advancement/reopening.ts'
  import { act } from '../../backend/act.ts'
  import { removeRow } from '../../corrections/remove-row.ts'
  import SessionLink from '../../links/SessionLink.svelte'
  import Button from '../../ui/Button.svelte'
  import Capped from '../../ui/Capped.svelte'
  import Menu from '../../ui/Menu.svelte'
  import type { MenuItem } from '../../ui/types.ts'
  import EventDialog from './EventDialog.svelte'

  let { id, episodes }: { id: number; episodes: StoryEntry[] } = $props()

  let changing = $state.raw<{ entry: StoryEntry; form: EventForm }>()

  async function change(entry: StoryEntry): Promise<void> {
    const form = (await act('events.form', { id: entry.eventId }))?.value
    changing = form && { entry, form }
  }

  function correctionsOf(entry: StoryEntry): MenuItem[] {
    const { eventId, ways } = entry
    const remove = (): unknown => removeRow('events.remove', eventId)
    return [
      ...(ways.change ? [{ label: 'Change', icon: Pencil, action: () => change(entry) }] : []),
      ...(ways.remove ? [{ label: 'Delete', icon: Trash, danger: true, action: remove }] : []),
    ]
  }
</script>

<Capped items={episodes.toReversed()}>
  {#snippet children(shown)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ol class="stack" tabindex="0" aria-label="Latest first">
      {#each shown as episode, place (place)}
        {const { title, level, details, overrules, session, date, eventId, unhealed } =
          $derived(episode)}
        {const href = $derived(reopeningHref(id, episode))}
        {const items = $derived(correctionsOf(episode))}
        <li class={{ level }}>
          <div class="row spread">
            <h3>{title}</h3>
            <div class="row ways">
              {#if href}
                <Button small variant="quiet" {href} aria-label="Reopen {title}">Reopen</Button>
              {/if}
              {#if unhealed}
                <Button
                  small
                  variant="quiet"
                  aria-label="Heal: {title}"
                  onclick={() => act('party.heal', { injuryId: eventId })}
                >
                  Heal
                </Button>
              {/if}
              {#if items.length > 0}<Menu label="Correct: {title}" {items} />{/if}
            </div>
          </div>
          {#each details as detail, n (n)}<p class="soft">{detail}</p>{/each}
          {#each overrules ?? [] as reason, n (n)}
            <Overruled {reason} />
          {/each}
          {#if date}<p class="small soft">{date}</p>{/if}
          <SessionLink {session} />
        </li>
      {/each}
    </ol>
  {/snippet}
</Capped>

{#if changing}
  <EventDialog characterId={id} {...changing} onclose={() => (changing = undefined)} />
{/if}

<style>
  .row {
    align-items: baseline;
  }
  .ways {
    flex: none;
    align-items: center;
    align-self: start;
    gap: 0;
    height: 1.5em;
  }
  ol {
    gap: 0;
  }
  li {
    position: relative;
    margin-left: 4px;
    padding: 0 0 var(--space-4) var(--space-4);
    border-left: 1px solid var(--line);
  }
  li:last-child {
    border-color: transparent;
  }
  li::before {
    position: absolute;
    top: 6px;
    left: -5px;
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--line-strong);
    content: '';
  }
  .level::before {
    background: var(--gold-fill);
  }
</style>
