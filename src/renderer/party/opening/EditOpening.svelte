<script lang="ts">
  import { call } from '../../backend/call.svelte.ts'
  import { live } from '../../backend/live.svelte.ts'
  import { offerUndo } from '../../backend/undo.ts'
  import { characterHref } from '../../links/party.ts'
  import { go } from '../../navigation/router.svelte.ts'
  import Button from '../../ui/Button.svelte'
  import Loaded from '../../ui/Loaded.svelte'
  import { OpeningForm } from './opening-form.svelte.ts'
  import OpeningPage from './OpeningPage.svelte'

  let { id }: { id: number } = $props()

  const character = live('party.get', () => ({ id }))
  const rules = live('party.creationRules')
  const saved = live('party.opening', () => ({ id }))

  // Filled in once, so that a change elsewhere in the campaign loses no typing.
  let form = $state.raw<OpeningForm>()
  $effect(() => {
    if (!rules.value || !saved.value) return
    form ??= new OpeningForm(rules.value, { ...saved.value.opening, coins: saved.value.coins })
  })

  async function apply(): Promise<void> {
    if (!form) return
    await call('party.correctOpening', { id, opening: form.opening, coins: form.coins })
    go(characterHref({ id }), { replace: true })
    await offerUndo()
  }
</script>

<Loaded view={character}>
  {#snippet children({ name })}
    {#if form && rules.value}
      <OpeningPage
        title="How {name} started"
        rules={rules.value}
        {id}
        eventId={saved.value?.eventId}
        bind:form
        onsubmit={apply}
      >
        {#snippet eyebrow()}<a href="#/party">Party</a> ·
          <a href={characterHref({ id })}>{name}</a>{/snippet}
        <p class="soft">Whatever has happened since is worked out again from this start.</p>
        {#snippet actions()}
          <Button variant="quiet" href={characterHref({ id })}>Cancel</Button>
          <Button type="submit" variant="primary">Apply the change</Button>
        {/snippet}
      </OpeningPage>
    {/if}
  {/snippet}
</Loaded>
