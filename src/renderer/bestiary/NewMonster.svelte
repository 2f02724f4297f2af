<script lang="ts">
  import { call } from '../backend/call.svelte.ts'
  import { kept } from '../backend/kept.svelte.ts'
  import { monsterHref } from '../links/prep.ts'
  import { go } from '../navigation/router.svelte.ts'
  import Dialog from '../ui/Dialog.svelte'
  import TextField from '../ui/TextField.svelte'
  import { STATS } from './stats.ts'

  let { name, onclose }: { name: string; onclose: () => void } = $props()

  const monster = kept(
    () => 'monster',
    () => ({ name, rating: '', hp: '', ac: '' }),
  )

  async function onsubmit(): Promise<void> {
    go(monsterHref(await call('bestiary.add', monster)))
  }
</script>

<Dialog draft={monster} title="Add a monster" submitLabel="Add" width={520} {onsubmit} {onclose}>
  <TextField label="Name" name="name" bind:value={monster.name} />
  <div class="columns">
    {#each STATS as stat (stat.name)}<TextField {...stat} bind:value={monster[stat.name]} />{/each}
  </div>
</Dialog>
