<script lang="ts">
  import type { Output } from '../../../api/table.ts'
  import Consequence from '../../corrections/Consequence.svelte'
  import { rehearsed } from '../../corrections/rehearsed.ts'
  import Dialog from '../../ui/Dialog.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import { offered } from '../amending.ts'

  interface Props {
    offer: NonNullable<Output<'rules.fullerOffer'>>
    onclose: () => void
  }

  let { offer, onclose }: Props = $props()

  const chosen = $state<Record<string, string>>({})
  const change = rehearsed(() => {
    const like = Object.fromEntries(Object.entries(chosen).filter(([, id]) => id))
    return { name: 'rules.takeFuller', input: { like } }
  })
</script>

<Dialog
  draft={null}
  title="Add the fuller rules of {offer.game}"
  description="Your house rules stand, and so do everyone’s XP, HP, coin and levels."
  submitLabel="Add them"
  width={600}
  {onclose}
  onsubmit={() => change.run()}
>
  {#each offer.ownClasses as { id, name } (id)}
    <SelectField
      label="{name} is most like"
      options={[{ value: '', label: 'None of these' }, ...offered(offer.classes)]}
      bind:value={() => chosen[id] ?? '', (like) => (chosen[id] = like)}
    />
  {/each}
  <Consequence preview={change.preview} />
</Dialog>
