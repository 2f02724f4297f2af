<script lang="ts">
  import { live } from '../../backend/live.svelte.ts'
  import Loaded from '../../ui/Loaded.svelte'
  import NewCharacterForm from './NewCharacterForm.svelte'

  const creationRules = live('party.creationRules')
  let cleared = $state(0)
</script>

<Loaded view={creationRules}>
  {#snippet children(rules)}
    {#key cleared}<NewCharacterForm {rules} onclear={() => cleared++} />{/key}
  {/snippet}
</Loaded>
