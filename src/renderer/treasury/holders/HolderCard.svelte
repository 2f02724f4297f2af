<script lang="ts">
  import Landmark from '@lucide/svelte/icons/landmark'
  import Merge from '@lucide/svelte/icons/merge'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Trash from '@lucide/svelte/icons/trash-2'
  import { act } from '../../backend/act.ts'
  import { live } from '../../backend/live.svelte.ts'
  import { characterHref } from '../../links/party.ts'
  import { treasuryHref } from '../../links/treasury.ts'
  import { removeAndLeave } from '../../navigation/remove-and-leave.ts'
  import Button from '../../ui/Button.svelte'
  import Card from '../../ui/Card.svelte'
  import Menu from '../../ui/Menu.svelte'
  import type { FormRequest } from '../transactions/draft.ts'
  import { FORMS, type FormName } from '../transactions/forms.ts'
  import type { Holder } from '../types.ts'
  import WhyPurse from '../WhyPurse.svelte'
  import HolderDialog from './HolderDialog.svelte'
  import { isEmpty } from './holders.ts'
  import MergeDialog from './MergeDialog.svelte'

  let { holder, onopen }: { holder: Holder; onopen: (request: FormRequest) => void } = $props()

  let renaming = $state(false)
  let merging = $state(false)
  const everyone = live('treasury.overview', () => (merging ? {} : undefined))

  const inCoins = $derived(
    holder.coinText === holder.coinValue.text ? 'in coin' : `in ${holder.coinText}`,
  )

  /** What this holder most likely needs next. */
  const likely = $derived.by((): FormName | undefined => {
    if (holder.status === 'dead') return isEmpty(holder) ? undefined : 'passOn'
    if (holder.coinValue.value <= 0) return undefined
    return holder.kind === 'fund' ? 'split' : 'consolidate'
  })

  const remove = (): Promise<void> =>
    removeAndLeave('treasury.removeHolder', { id: holder.id }, treasuryHref())
</script>

<Card>
  <div class="row wrap">
    <div class="coin">
      <p class="grand"><WhyPurse accountId={holder.id}>{holder.coinValue.text}</WhyPurse></p>
      <p class="soft">
        {inCoins}{holder.itemValue.value > 0 ? `, and items worth ${holder.itemValue.text}` : ''}
      </p>
    </div>
    {#if holder.characterId}<Button
        variant="quiet"
        href={characterHref({ id: holder.characterId })}
      >
        Sheet
      </Button>{/if}
    {#if likely}
      <Button icon={FORMS[likely].icon} onclick={() => onopen({ form: likely })}>
        {FORMS[likely].verb}
      </Button>
    {/if}
    {#if holder.kind === 'bank' || holder.kind === 'stash'}
      {const kind = $derived(holder.kind === 'bank' ? 'stash' : 'bank')}
      <Menu
        label="Change this {holder.kind}"
        items={[
          { label: 'Rename', icon: Pencil, action: () => (renaming = true) },
          {
            label: `Make it a ${kind}`,
            icon: Landmark,
            action: () => act('treasury.setHolderKind', { id: holder.id, kind }),
          },
          { label: 'Merge into another holder', icon: Merge, action: () => (merging = true) },
          { label: 'Remove', icon: Trash, danger: true, action: remove },
        ]}
      />
    {/if}
  </div>
</Card>
{#if renaming}<HolderDialog {holder} onclose={() => (renaming = false)} />{/if}
{#if merging && everyone.value}
  <MergeDialog {holder} holders={everyone.value.holders} onclose={() => (merging = false)} />
{/if}

<style>
  .coin {
    flex: 1;
  }
</style>
