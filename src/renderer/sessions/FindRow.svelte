<script lang="ts">
  import type { Account } from '../../campaign/records/accounts.ts'
  import type { LootView, SessionView } from '../../campaign/sessions/view.ts'
  import { act } from '../backend/act.ts'
  import LineRow from '../lines/LineRow.svelte'
  import { findFigure } from '../lines/readings.ts'
  import Button from '../ui/Button.svelte'
  import Menu from '../ui/Menu.svelte'
  import Tag from '../ui/Tag.svelte'
  import ChoiceCell from './ChoiceCell.svelte'
  import { fateChoices, fateText, holderChoices, holderText } from './find-choices.ts'

  interface Props {
    loot: LootView
    session: SessionView
    holders: Account[]
    ondivide: () => void
    onremove: () => void
    onrecover: () => void
  }

  let { loot, session, holders, ondivide, onremove, onrecover }: Props = $props()

  const { id, text, kind, magic, earnsXp, fate, foundIn } = $derived(loot)
  const earlier = $derived(foundIn.id !== session.id)
  const kept = $derived(fate === 'home' || fate === 'carried')
  const noXp = $derived(session.earns.treasure && (!earnsXp || (magic && loot.xp === 0)))
</script>

<LineRow
  kind="loot"
  into={{ sessionId: foundIn.id }}
  row={loot}
  card={loot.kind === 'item' ? { of: 'item', name: loot.name } : undefined}
  {...findFigure(loot, session.earns)}
  columns={5}
>
  {#snippet tags()}
    {#if loot.each}<Tag>{loot.each} each</Tag>{/if}
    {#if loot.rates}<Tag>at {loot.rates}</Tag>{/if}
    {#if magic || noXp}
      <Tag>{[magic && 'magic', noXp && 'no XP'].filter(Boolean).join(' · ')}</Tag>
    {/if}
    {#if earlier}<Tag>from session {foundIn.number}</Tag>{/if}
  {/snippet}

  {#if earlier && fate === 'left'}
    <td colspan="2">
      <Button small onclick={onrecover}>
        {session.state === 'afield' ? 'Pick up' : 'Bring home'}
        <span class="visually-hidden">{text}</span>
      </Button>
    </td>
  {:else}
    <ChoiceCell
      label="Fate of {text}"
      chosen={fateText(loot, session)}
      items={fateChoices(loot, session)}
    />
    {#if kept}
      <ChoiceCell
        label="Who takes {text}"
        chosen={holderText(loot)}
        items={holderChoices(loot, holders)}
      />
    {:else}<td></td>{/if}
  {/if}

  {#snippet menu(edit)}
    <Menu
      label="More for {text}"
      items={[
        { label: 'Edit the line', action: edit },
        (kind === 'coins' || loot.quantity > 1) && { label: 'Divide…', action: ondivide },
        kind === 'item' && {
          label: magic ? 'Not magic' : 'Magic',
          action: () => act('loot.edit', { id, magic: !magic }),
        },
        kind === 'item' &&
          !loot.value &&
          !magic && {
            label: 'Keep without a price',
            action: () => act('loot.markKeepsakes', { ids: [id] }),
          },
        session.earns.treasure && {
          label: earnsXp ? 'Earns no XP' : 'Earns XP',
          action: () => act('loot.edit', { id, earnsXp: !earnsXp }),
        },
        earlier &&
          fate === 'left' && {
            label: 'Lost for good',
            action: () => act('loot.setFate', { id, fate: 'lost', sessionId: session.id }),
          },
        'separator',
        { label: 'Remove', danger: true, action: onremove },
      ]}
    />
  {/snippet}
</LineRow>
