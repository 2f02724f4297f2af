<script lang="ts">
  import { call } from '../../backend/call.svelte.ts'
  import { live } from '../../backend/live.svelte.ts'
  import { characterHref } from '../../links/party.ts'
  import { go } from '../../navigation/router.svelte.ts'
  import { toast } from '../../toasts/toasts.svelte.ts'
  import Button from '../../ui/Button.svelte'
  import { takeFocus } from '../../ui/focus.ts'
  import TextField from '../../ui/TextField.svelte'
  import RoleFields from '../RoleFields.svelte'
  import { keepAsTyped, type Application } from './character-draft.svelte.ts'
  import type { CreationRules } from './opening-form.svelte.ts'
  import OpeningPage from './OpeningPage.svelte'

  interface Props {
    rules: CreationRules
    recruit: Application
    /** The form has been used up, or given up. */
    onclear: () => void
  }

  let { rules, recruit = $bindable(), onclear }: Props = $props()

  const players = live('players.list')
  let another = false

  keepAsTyped(() => recruit)

  async function add(): Promise<void> {
    const { name, player, post, form } = recruit
    const { opening, coins } = form
    const { id } = await call('party.add', { name, player, ...post, opening, coins })
    onclear()
    if (another) toast(`${name.trim()} has joined the party.`)
    else go(characterHref({ id }), { replace: true })
  }
</script>

<OpeningPage title="New character" {rules} bind:form={recruit.form} onsubmit={add}>
  {#snippet eyebrow()}<a href="#/party">Party</a>{/snippet}
  <div class="columns">
    <TextField label="Name" name="name" bind:value={recruit.name} {@attach takeFocus} />
    <TextField label="Player" name="player" list="players" bind:value={recruit.player} />
    <RoleFields bind:post={recruit.post} />
  </div>
  <datalist id="players">
    {#each players.value ?? [] as { id, name } (id)}<option value={name}></option>{/each}
  </datalist>
  {#snippet actions()}
    <Button variant="quiet" onclick={onclear}>Clear the form</Button>
    <!-- Enter presses the first of these. -->
    <Button type="submit" variant="primary" onclick={() => (another = false)}>
      Add to the party
    </Button>
    <Button type="submit" onclick={() => (another = true)}>Add another</Button>
  {/snippet}
</OpeningPage>
