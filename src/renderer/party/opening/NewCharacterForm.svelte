<script lang="ts">
  import { untrack } from 'svelte'
  import { call } from '../../backend/call.svelte.ts'
  import { discard, kept } from '../../backend/kept.svelte.ts'
  import { live } from '../../backend/live.svelte.ts'
  import type { RoleDraft } from '../../characters/member.ts'
  import { characterHref } from '../../links/party.ts'
  import { go } from '../../navigation/router.svelte.ts'
  import { toast } from '../../toasts/toasts.svelte.ts'
  import Button from '../../ui/Button.svelte'
  import { takeFocus } from '../../ui/focus.ts'
  import Notice from '../../ui/Notice.svelte'
  import TextField from '../../ui/TextField.svelte'
  import RoleFields from '../RoleFields.svelte'
  import { blankOpening, fitToRules, openingOf, type CreationRules } from './opening-form.ts'
  import OpeningPage from './OpeningPage.svelte'

  interface Props {
    rules: CreationRules
    /** Called after the character is added, or when the GM clears the form. */
    onclear: () => void
  }

  let { rules, onclear }: Props = $props()

  const players = live('players.list')
  const namesake = live('party.namesake', () => ({ name: draft.name }))
  let another = false

  const draft = kept(
    () => 'character',
    () => ({
      name: '',
      player: '',
      post: { role: 'pc', employerId: null, apprentice: false } as RoleDraft,
      ...blankOpening(rules),
    }),
  )
  untrack(() => fitToRules(draft, rules))

  function clear(): void {
    discard(draft)
    onclear()
  }

  async function add(): Promise<void> {
    const { name, player, post, coins } = draft
    const opening = openingOf(draft)
    const { id } = await call('party.add', { name, player, ...post, opening, coins })
    clear()
    if (another) toast(`${name.trim()} has joined the party.`)
    else go(characterHref({ id }), { replace: true })
  }
</script>

<OpeningPage title="New character" {rules} form={draft} onsubmit={add}>
  {#snippet eyebrow()}<a href="#/party">Party</a>{/snippet}
  <div class="columns">
    <TextField label="Name" name="name" bind:value={draft.name} {@attach takeFocus} />
    <TextField label="Player" name="player" list="players" bind:value={draft.player} />
    <RoleFields bind:post={draft.post} />
  </div>
  {#if namesake.value}<Notice tone="warning">{namesake.value}</Notice>{/if}
  <datalist id="players">
    {#each players.value ?? [] as { id, name } (id)}<option value={name}></option>{/each}
  </datalist>
  {#snippet actions()}
    <Button variant="quiet" onclick={clear}>Clear the form</Button>
    <!-- Enter presses the first of these. -->
    <Button type="submit" variant="primary" onclick={() => (another = false)}>
      Add to the party
    </Button>
    <Button type="submit" onclick={() => (another = true)}>Add another</Button>
  {/snippet}
</OpeningPage>
