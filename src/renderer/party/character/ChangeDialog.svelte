<script lang="ts">
  import { sessionName } from '../../../wording/sessions.ts'
  import { kept } from '../../backend/kept.svelte.ts'
  import { live } from '../../backend/live.svelte.ts'
  import type { CharacterView } from '../../characters/view.ts'
  import Consequence from '../../corrections/Consequence.svelte'
  import { rehearsed } from '../../corrections/rehearsed.ts'
  import Dialog from '../../ui/Dialog.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import ChangeFields from './ChangeFields.svelte'

  interface Props {
    character: CharacterView
    kind: 'injury' | 'ability'
    onclose: () => void
  }

  let { character, kind, onclose }: Props = $props()

  const draft = kept(
    () => `${kind} ${character.id}`,
    () => ({
      kind,
      name: '',
      ability: kind === 'ability' ? (character.sheet.abilities[0]?.id ?? null) : null,
      by: null as number | null,
      date: '',
      sessionId: null as number | null,
    }),
  )
  const past = live('sessions.find')

  const change = rehearsed(() => {
    const { name, ability, by, date, sessionId } = draft
    if ((ability && !by) || (kind === 'injury' && !name.trim())) return undefined
    const input = {
      characterId: character.id,
      name,
      by: by ?? 0,
      date,
      sessionId: sessionId ?? undefined,
    }
    return kind === 'injury'
      ? { name: 'party.injure', input: { ...input, ability } }
      : { name: 'party.changeAbility', input: { ...input, ability: ability ?? '' } }
  })
</script>

<Dialog
  {draft}
  title={kind === 'injury'
    ? `${character.name} is injured`
    : `Change an ability of ${character.name}`}
  submitLabel="Record"
  submitDisabled={change.blocked}
  onsubmit={change.run}
  {onclose}
>
  <ChangeFields bind:terms={() => draft, (terms) => Object.assign(draft, terms)} />
  {#if past.value?.length}
    <SelectField
      label="When"
      name="sessionId"
      options={[
        { value: null, label: 'Now' },
        ...past.value.map((session) => ({ value: session.id, label: sessionName(session) })),
      ]}
      bind:value={draft.sessionId}
    />
  {/if}
  <Consequence preview={change.preview} quiet />
</Dialog>
