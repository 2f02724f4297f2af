<script lang="ts">
  import type { Component } from 'svelte'
  import ChoiceQuestion from './ChoiceQuestion.svelte'
  import ColourQuestion from './ColourQuestion.svelte'
  import GoalsQuestion from './GoalsQuestion.svelte'
  import type { QuestionProps } from './props.ts'
  import PurchaseQuestion from './PurchaseQuestion.svelte'
  import RollField from './RollField.svelte'
  import RollQuestion from './RollQuestion.svelte'
  import TypedQuestion from './TypedQuestion.svelte'

  const KINDS: { [Kind in QuestionProps['question']['kind']]: Component<QuestionProps<Kind>> } = {
    choice: ChoiceQuestion,
    roll: RollQuestion,
    text: TypedQuestion,
    number: TypedQuestion,
    colour: ColourQuestion,
    purchase: PurchaseQuestion,
    goals: GoalsQuestion,
  }

  let props: QuestionProps = $props()

  const Kind = $derived(
    (props.compact && props.question.kind === 'roll'
      ? RollField
      : KINDS[props.question.kind]) as Component<QuestionProps>,
  )
</script>

<div class="stack" style:--gap="var(--space-2)" data-question={props.question.key}>
  <Kind {...props} />
</div>
