<script lang="ts">
  import { live } from '../../backend/live.svelte.ts'
  import Loaded from '../../ui/Loaded.svelte'
  import {
    CharacterDraft,
    loadCharacterDraft,
    saveCharacterDraft,
  } from './character-draft.svelte.ts'
  import NewCharacterForm from './NewCharacterForm.svelte'
  import type { CreationRules } from './opening-form.svelte.ts'

  const creationRules = live('party.creationRules')
  let draft = $state.raw<CharacterDraft>()
  let resuming: Promise<unknown> | undefined

  $effect(() => {
    const rules = creationRules.value
    if (rules) resuming ??= loadCharacterDraft(rules).then((resumed) => (draft = resumed))
  })

  function clear(rules: CreationRules): void {
    saveCharacterDraft(null)
    draft = new CharacterDraft(rules)
  }
</script>

<Loaded view={creationRules}>
  {#snippet children(rules)}
    {#if draft}{#key draft}<NewCharacterForm
          {rules}
          bind:draft
          onclear={() => clear(rules)}
        />{/key}{/if}
  {/snippet}
</Loaded>
