<script lang="ts">
  import { call } from '../../backend/call.svelte.ts'
  import { discard, keptOnceLoaded } from '../../backend/kept.svelte.ts'
  import { live } from '../../backend/live.svelte.ts'
  import { offerUndo } from '../../backend/undo.ts'
  import { characterHref } from '../../links/party.ts'
  import { go } from '../../navigation/router.svelte.ts'
  import Button from '../../ui/Button.svelte'
  import Loaded from '../../ui/Loaded.svelte'
  import { openingOf, type OpeningForm } from './opening-form.ts'
  import OpeningPage from './OpeningPage.svelte'

  let { id }: { id: number } = $props()

  const character = live('party.get', () => ({ id }))
  const rules = live('party.creationRules')
  const saved = live('party.opening', () => ({ id }))

  const draft = keptOnceLoaded<OpeningForm>(
    () => `opening ${id}`,
    () => saved.value && { ...saved.value.opening, coins: saved.value.coins },
  )
  const form = $derived(draft.value)

  function leave(): void {
    discard(form)
    go(characterHref({ id }), { replace: true })
  }

  async function apply(): Promise<void> {
    if (!form) return
    await call('party.correctOpening', { id, opening: openingOf(form), coins: form.coins })
    leave()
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
        {form}
        onsubmit={apply}
      >
        {#snippet eyebrow()}<a href="#/party">Party</a> ·
          <a href={characterHref({ id })}>{name}</a>{/snippet}
        <p class="soft">Whatever has happened since is worked out again from this start.</p>
        {#snippet actions()}
          <Button variant="quiet" onclick={leave}>Cancel</Button>
          <Button type="submit" variant="primary">Apply the change</Button>
        {/snippet}
      </OpeningPage>
    {/if}
  {/snippet}
</Loaded>
