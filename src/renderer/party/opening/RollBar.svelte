<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import { attempt } from '../../backend/act.ts'
  import { failureOf } from '../../backend/failure.ts'
  import Button from '../../ui/Button.svelte'
  import Chip from '../../ui/Chip.svelte'
  import TextField from '../../ui/TextField.svelte'
  import type { CreationRules } from './opening-form.ts'
  import { PARTS, partsToRoll, totalsIn, type Part, type Recruit } from './recruit.ts'
  import type { Roller } from './roller.svelte.ts'

  interface Props {
    rules: CreationRules
    form: Recruit
    roller: Roller
  }

  let { rules, form, roller }: Props = $props()

  let fault = $state<string>()

  const answers = $derived(Object.values(form.decisions.answers))
  /** Only the parts that this character has. */
  const labels: Record<Part, string | false> = $derived({
    name: 'Name',
    class: rules.classes.length > 1 && 'Class',
    abilities: rules.abilityDice !== null && 'Abilities',
    picks: answers.some((answer) => typeof answer === 'string') && 'Picks',
    hp: (form.hp !== null || answers.some(Array.isArray)) && rules.hitPoints.name,
    coins: form.coins.includes('=') && 'Coin',
    gear: form.gear !== '' && 'Gear',
    spells: form.spells.length > 0 && 'Spells',
  })

  async function roll(parts: Part[]): Promise<void> {
    if (await attempt(() => roller.roll(parts))) fault = undefined
  }

  async function takeTotals(): Promise<void> {
    const totals = totalsIn(form.totals)
    fault = totals || !form.totals.trim() ? undefined : 'Give whole numbers, with spaces between.'
    if (!totals) return
    const parts = form.dealt ? [] : partsToRoll(form, rules)
    await roller
      .roll(parts, { totals, abilities: {}, asTyped: false })
      .catch((error: unknown) => (fault = failureOf(error).message))
  }
</script>

<div class="bar stack" role="group" aria-label="Rolling" data-repeats>
  <div class="top row wrap">
    <Button icon={Dices} onclick={() => roll(partsToRoll(form, rules))}>
      {form.dealt ? 'Roll another' : 'Roll one up'}
    </Button>
    {#if rules.abilityDice}
      <span class="or soft small" aria-hidden="true">or from real dice</span>
      <div class="totals">
        <TextField
          label="Totals of real dice"
          hideLabel
          placeholder="{rules.abilities.list.length} totals of {rules.abilityDice}"
          error={fault}
          onchange={takeTotals}
          bind:value={form.totals}
        />
      </div>
    {/if}
  </div>
  {#if form.dealt}
    <div class="parts row wrap">
      <span class="soft small" aria-hidden="true">Reroll</span>
      {#each PARTS.filter((part) => labels[part]) as part (part)}
        <Chip aria-label="Reroll {labels[part]}" onclick={() => roll([part])}>{labels[part]}</Chip>
      {/each}
    </div>
  {/if}
</div>

<style>
  .bar {
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius-lg);
    background: var(--wash);
  }
  .top {
    align-items: start;
  }
  .or {
    line-height: var(--control);
  }
  .totals {
    flex: 1 1 160px;
  }
  .parts {
    gap: 6px;
  }
</style>
