<script lang="ts">
  import { call } from '../backend/call.svelte.ts'
  import { live } from '../backend/live.svelte.ts'
  import Choices from '../ui/Choices.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import TextField from '../ui/TextField.svelte'

  let { onclose }: { onclose: () => void } = $props()

  const games = live('app.games')
  let name = $state('')
  let rules = $derived(games.value?.[0]?.id ?? '')

  // A quick Enter can come before the list of games does.
  async function create(): Promise<void> {
    const chosen = rules || (await call('app.games'))[0]?.id
    await call('campaign.create', { name, rules: chosen ?? '' })
  }
</script>

<Dialog
  draft={null}
  title="New campaign"
  width={520}
  submitLabel="Create campaign"
  onsubmit={create}
  {onclose}
>
  <TextField label="Name" name="name" hint="You can change it at any time." bind:value={name} />
  <Loaded view={games}>
    {#snippet children(list)}
      <Choices
        label="Rules"
        options={list.map((game) => ({ value: game.id, label: game.name, detail: game.summary }))}
        bind:value={rules}
      />
    {/snippet}
  </Loaded>
</Dialog>
