<script lang="ts">
  import type { Component } from 'svelte'
  import ChoiceQuestion from './ChoiceQuestion.svelte'
  import ColourQuestion from './ColourQuestion.svelte'
  import GoalsQuestion from './GoalsQuestion.svelte'
  import type { Asking } from './props.ts'
  import PurchaseQuestion from './PurchaseQuestion.svelte'
  import RollField from './RollField.svelte'
  import RollQuestion from './RollQuestion.svelte'
  import TypedQuestion from './TypedQuestion.svelte'

  const KINDS: { [Kind in Asking['question']['kind']]: Component<Asking<Kind>> } = {
    choice: ChoiceQuestion,
    roll: RollQuestion,
    text: TypedQuestion,
    number: TypedQuestion,
    colour: ColourQuestion,
    purchase: PurchaseQuestion,
    goals: GoalsQuestion,
  }

  let asking: Asking = $props()

  const Kind = $derived(
    (asking.compact && asking.question.kind === 'roll'
      ? RollField
      : KINDS[asking.question.kind]) as Component<Asking>,
  )
</script>

<div class="stack" style:--gap="var(--space-2)" data-question={asking.question.key}>
  <Kind {...asking} />
</div>
