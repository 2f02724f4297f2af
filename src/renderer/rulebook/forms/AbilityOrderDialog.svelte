<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down'
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import { tick } from 'svelte'
  import { call } from '../../backend/call.svelte.ts'
  import { kept } from '../../backend/kept.svelte.ts'
  import IconButton from '../../ui/IconButton.svelte'
  import type { RuleDialogProps } from '../amending.ts'
  import AmendDialog from './AmendDialog.svelte'

  let { rules, onclose }: RuleDialogProps = $props()

  const draft = kept(
    () => 'ability order',
    () => ({ list: rules.abilities.list }),
  )
  const { list } = $derived(draft)

  /** Wraps around at either end. */
  async function move(n: number, by: number): Promise<void> {
    const button = document.activeElement as HTMLElement | null
    const to = (n + by + list.length) % list.length
    list.splice(to, 0, ...list.splice(n, 1))
    await tick()
    button?.focus()
  }
</script>

<AmendDialog
  {draft}
  title="The order of abilities"
  width={400}
  {onclose}
  onsubmit={(from) => call('rules.orderAbilities', { ids: list.map(({ id }) => id), from })}
>
  <ol class="stack" style:--gap="0">
    {#each list as { id, name }, n (id)}
      <li class="row">
        <span class="place number soft">{n + 1}</span>
        <span class="name">{name}</span>
        <IconButton icon={ArrowUp} label="Move {name} up" onclick={() => move(n, -1)} />
        <IconButton icon={ArrowDown} label="Move {name} down" onclick={() => move(n, 1)} />
      </li>
    {/each}
  </ol>
</AmendDialog>

<style>
  .place {
    width: 2ch;
  }

  .name {
    flex: 1;
  }
</style>
