<script lang="ts">
  import type { Offers } from '../../campaign/downtime/offers.ts'
  import { figure } from '../../wording/words.ts'
  import { call } from '../backend/call.svelte.ts'
  import { kept } from '../backend/kept.svelte.ts'
  import { live } from '../backend/live.svelte.ts'
  import { previewed } from '../backend/previewed.svelte.ts'
  import { offerUndo } from '../backend/undo.ts'
  import { rolled } from '../lines/rolled.svelte.ts'
  import { OUTSIDE } from '../treasury/holders/holders.ts'
  import HolderField from '../treasury/transactions/HolderField.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Notice from '../ui/Notice.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import SelectField from '../ui/SelectField.svelte'
  import TextField from '../ui/TextField.svelte'
  import { choicesFor, jobFrom, type JobDraft } from './job-draft.ts'
  import JobTerms from './JobTerms.svelte'

  interface Props {
    offers: Offers
    /** The character selected at first. */
    who: number
    onclose: () => void
  }

  let { offers, who, onclose }: Props = $props()

  const treasury = live('treasury.overview')
  const limits = $derived(offers.carousing?.limits ?? [])
  const purseOf = (id: number): number =>
    offers.people.find((person) => person.id === id)?.purseId ?? OUTSIDE
  const draft = kept(
    () => `job ${who}`,
    (): JobDraft & { characterId: number; payer: number } => ({
      characterId: who,
      payer: purseOf(who),
      choice: choicesFor(offers, who)[0]?.value ?? '',
      name: '',
      sum: '',
      rank: 1,
      days: 1,
      placeId: limits[0]?.id ?? null,
    }),
  )
  const { characterId, payer } = $derived(draft)

  const choices = $derived(choicesFor(offers, characterId))
  const ruled = $derived(offers.jobs.find(({ id }) => draft.choice === `ruled:${id}`))
  const sum = rolled('treasury.rollSum', () => draft.sum)
  const job = $derived(jobFrom(offers, { ...draft, sum: sum.text }))
  const input = $derived(job && { characterId, job, payerId: payer === OUTSIDE ? null : payer })
  const trial = previewed('downtime.preview', () => input)
  const preview = trial.view
  const coin = $derived(treasury.value?.standardCoin ?? '')

  function turnTo(id: number): void {
    draft.characterId = id
    draft.payer = purseOf(id)
    if (!choices.some(({ value }) => value === draft.choice)) draft.choice = choices[0]?.value ?? ''
  }

  async function begin(): Promise<void> {
    if (!input) return
    await trial.send(() => call('downtime.begin', input))
    offerUndo()
  }
</script>

<Dialog
  {draft}
  title="Start a job"
  width={500}
  {onclose}
  onsubmit={begin}
  submitLabel="Start"
  submitDisabled={!input || trial.refused}
>
  <div class="columns">
    <SelectField
      label="Who"
      options={offers.people.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={() => characterId, turnTo}
    />
    <SelectField label="Job" options={choices} bind:value={draft.choice} />
  </div>
  {#if ruled?.subject || ruled?.per}
    <div class="columns">
      {#if ruled.subject}<TextField label={ruled.subject} bind:value={draft.name} />{/if}
      {#if ruled.per}
        <NumberField
          label={ruled.per.name}
          min={1}
          max={offers.people.find(({ id }) => id === characterId)?.ranks[ruled.id]}
          bind:value={draft.rank}
        />
      {/if}
    </div>
  {:else if draft.choice === 'carousing'}
    {#if limits.length > 0}
      <SelectField
        label="Where"
        options={limits.map(({ id, name, xp }) => ({
          value: id,
          label: `${name}: up to ${figure(xp)} XP a night`,
        }))}
        bind:value={draft.placeId}
      />
    {/if}
    <div class="columns">
      <TextField
        label="Spent in all"
        placeholder="100 {coin}"
        hint={sum.hint}
        bind:value={draft.sum}
      />
      <NumberField label="Nights" min={1} bind:value={draft.days} />
    </div>
  {:else if draft.choice === 'own'}
    <TextField label="What" placeholder="Mending the boat" bind:value={draft.name} />
    <div class="columns">
      <NumberField label="Days" min={0} bind:value={draft.days} />
      <TextField label="Cost" placeholder="Nothing" hint={sum.hint} bind:value={draft.sum} />
    </div>
  {/if}
  {#if treasury.value}
    <HolderField
      label="Paid by"
      name="payerId"
      holders={treasury.value.holders}
      outside="Nobody: it is free"
      bind:value={draft.payer}
    />
  {/if}
  {#if preview.value}
    <JobTerms terms={preview.value} />
  {:else if preview.error}
    <Notice tone="warning">{preview.error.message}</Notice>
  {/if}
</Dialog>
