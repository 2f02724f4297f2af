<script lang="ts">
  import { figure } from '../../../wording/words.ts'
  import { call } from '../../backend/call.svelte.ts'
  import { kept } from '../../backend/kept.svelte.ts'
  import type { Member } from '../../characters/member.ts'
  import Dialog from '../../ui/Dialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import TextField from '../../ui/TextField.svelte'

  let { character, onclose }: { character: Member; onclose: () => void } = $props()

  const draft = kept(
    () => `xp ${character.id}`,
    () => ({ xp: null as number | null, reason: '' }),
  )
  const { xp, reason } = $derived(draft)
</script>

<Dialog
  {draft}
  title="Give or take XP"
  description="{character.name} has {figure(character.xp)} XP."
  submitLabel={xp && xp < 0 ? 'Take XP' : 'Give XP'}
  onsubmit={() => call('party.adjustXp', { id: character.id, xp: xp ?? 0, reason })}
  {onclose}
>
  <NumberField
    label="XP"
    name="xp"
    hint={xp
      ? `That makes ${figure(Math.max(0, character.xp + xp))} XP.`
      : 'A negative amount takes XP away.'}
    bind:value={draft.xp}
  />
  <TextField label="Reason" name="reason" hint="For your eyes only." bind:value={draft.reason} />
</Dialog>
