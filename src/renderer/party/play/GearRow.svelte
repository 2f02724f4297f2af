<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import Scale from '@lucide/svelte/icons/scale'
  import { figure, lotText } from '../../../wording/words.ts'
  import { act } from '../../backend/act.ts'
  import type { PlayView } from '../../characters/view.ts'
  import { cardOn } from '../../links/cards.ts'
  import ItemDialog from '../../treasury/items/ItemDialog.svelte'
  import Button from '../../ui/Button.svelte'
  import Menu from '../../ui/Menu.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import Tag from '../../ui/Tag.svelte'
  import CountsAsDialog from './CountsAsDialog.svelte'

  interface Props {
    play: PlayView
    item: PlayView['gear'][number]
    /** Of all of them. */
    value: string | undefined
  }

  let { play, item, value }: Props = $props()

  const PLACES = [
    { value: 'worn', label: 'Worn' },
    { value: 'carried', label: 'Carried' },
    { value: 'stowed', label: 'Stowed' },
  ] as const

  const { id, name, knownAs, countsAs, quantity, place, magic, load } = $derived(item)
  const hasFigures = $derived(Boolean(play.ac ?? play.load))
  /** Says why something that is worn or wielded changes nothing, which would else look like a fault. */
  const lack = $derived(
    item.isBlankToPlayers
      ? 'On their sheet it has no figures.'
      : place === 'worn' && item.kind === null && 'The library has no figures for it.',
  )
  let Editing = $state.raw<typeof ItemDialog>()
</script>

<tr class={place}>
  <th scope="row">
    <span {...cardOn({ of: 'item', name: countsAs || name })}>{lotText(quantity, name)}</span>
    {#if magic}<Tag>magic</Tag>{/if}
    {#if countsAs}<Tag>as {countsAs}</Tag>{/if}
    {#if knownAs}<span class="known small">Players know it as {knownAs}</span>{/if}
    {#if hasFigures && lack}
      <span class="lack small soft">
        {lack}
        <Button small variant="quiet" onclick={() => (Editing = CountsAsDialog)}>Counts as…</Button>
      </span>
    {/if}
  </th>
  <td class="place">
    <SelectField
      label="Where {name} is"
      hideLabel
      options={PLACES}
      value={place}
      onchange={(place) => act('gear.place', { characterId: play.id, itemId: id, place })}
    />
  </td>
  {#if play.load}<td class="number soft">{load && place !== 'stowed' ? figure(load) : ''}</td>{/if}
  <td class="number soft">{value ?? 'not valued'}</td>
  <td class="actions">
    <Menu
      label="More for {name}"
      items={[
        hasFigures && {
          label: 'Counts as…',
          icon: Scale,
          action: () => (Editing = CountsAsDialog),
        },
        { label: 'Name and value…', icon: Pencil, action: () => (Editing = ItemDialog) },
      ]}
    />
    {#if Editing}<Editing {id} onclose={() => (Editing = undefined)} />{/if}
  </td>
</tr>

<style>
  th {
    font-weight: 400;
  }
  .worn th {
    font-weight: 600;
  }
  .stowed {
    color: var(--ink-soft);
  }
  .known {
    display: block;
    color: var(--secret);
    font-weight: 400;
  }
  .lack {
    display: block;
    font-weight: 400;
  }
  .place {
    width: 0;
    padding-inline: 0;
  }
  .place :global(select) {
    min-height: 26px;
    padding-block: 0;
    width: max-content;
    border-color: transparent;
  }
  tr:hover :global(select) {
    border-color: var(--line-strong);
  }
</style>
