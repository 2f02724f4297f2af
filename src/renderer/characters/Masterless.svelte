<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import type { Reminder } from '../../campaign/overview/reminders.ts'
  import { act } from '../backend/act.ts'
  import { live } from '../backend/live.svelte.ts'
  import { offerUndo } from '../backend/undo.ts'
  import Chip from '../ui/Chip.svelte'
  import Menu from '../ui/Menu.svelte'
  import Notice from '../ui/Notice.svelte'
  import type { MenuItem } from '../ui/types.ts'
  import { ADVENTURING, type RoleDraft } from './member.ts'

  /** Asks what becomes of a retainer whose employer has gone, where either is `among` these. */
  let { among }: { among: number[] } = $props()

  const retainers = live('party.masterless', () => ({ among }))
  const party = live('party.find', () =>
    retainers.value?.length ? { statuses: ADVENTURING } : undefined,
  )

  function choice(label: string, decide: () => Promise<unknown>): MenuItem {
    return { label, action: async () => (await decide()) && offerUndo() }
  }

  function choicesFor({ id, text }: Reminder): MenuItem[] {
    const members = party.value?.members ?? []
    const apprentice = members.find((member) => member.id === id)?.apprentice
    const becoming = (label: string, post: Partial<RoleDraft>): MenuItem =>
      choice(label, () => act('party.setRole', { id, role: 'retainer', ...post }))
    return [
      ...members
        .filter(({ role }) => role === 'pc')
        .map(({ id: employerId, name }) => becoming(`Serves ${name}`, { employerId, apprentice })),
      becoming('Serves the party', {}),
      becoming('Becomes a PC', { role: 'pc' }),
      choice('Leaves', () => act('party.setStatus', { id, status: 'retired' })),
      choice('Stays as they are', () => act('party.dismissReminder', { id, text })),
    ]
  }
</script>

{#each retainers.value ?? [] as retainer (retainer.id)}
  <Notice tone="warning">
    {retainer.text}.
    {#snippet actions()}
      <Menu label="What becomes of them?" items={choicesFor(retainer)}>
        {#snippet trigger(props)}
          <Chip {...props}>What becomes of them?<ChevronDown /></Chip>
        {/snippet}
      </Menu>
    {/snippet}
  </Notice>
{/each}
