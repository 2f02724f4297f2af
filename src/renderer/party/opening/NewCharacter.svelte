<script lang="ts">
  import { live } from '../../backend/live.svelte.ts'
  import Loaded from '../../ui/Loaded.svelte'
  import { Application, keepApplication, resumeApplication } from './character-draft.svelte.ts'
  import NewCharacterForm from './NewCharacterForm.svelte'
  import type { CreationRules } from './opening-form.svelte.ts'

  const creationRules = live('party.creationRules')
  let recruit = $state.raw<Application>()
  let resuming: Promise<unknown> | undefined

  $effect(() => {
    const rules = creationRules.value
    if (rules) resuming ??= resumeApplication(rules).then((resumed) => (recruit = resumed))
  })

  function clear(rules: CreationRules): void {
    keepApplication(null)
    recruit = new Application(rules)
  }
</script>

<Loaded view={creationRules}>
  {#snippet children(rules)}
    {#if recruit}{#key recruit}<NewCharacterForm
          {rules}
          bind:recruit
          onclear={() => clear(rules)}
        />{/key}{/if}
  {/snippet}
</Loaded>
