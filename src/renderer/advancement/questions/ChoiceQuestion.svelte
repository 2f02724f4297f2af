<script lang="ts">
  import { attempt } from '../../backend/act.ts'
  import AddToRules from '../../rulebook/AddToRules.svelte'
  import Button from '../../ui/Button.svelte'
  import Notice from '../../ui/Notice.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import Overruled from '../Overruled.svelte'
  import ChoiceList from './ChoiceList.svelte'
  import Overrule from './Overrule.svelte'
  import type { QuestionProps } from './props.ts'

  let { question, compact, characterId, eventId, onanswer, ondone }: QuestionProps<'choice'> =
    $props()

  const { prompt, choices, answer, optional, problem, overruled } = $derived(question)

  const none = { id: '', label: 'None', group: 'Optional' }
  const offered = $derived(
    optional ? { ...question, choices: [none, ...choices], answer: answer ?? none.id } : question,
  )

  async function choose(id: string | null, done = false, overrule?: string): Promise<void> {
    // Confirming an overruled choice keeps its reason.
    const reason = overrule ?? (id === answer ? overruled : undefined)
    if ((await attempt(() => onanswer(id, reason))) && done) ondone?.()
  }
</script>

{#snippet extension()}
  {#if question.extensible}
    <div>
      <AddToRules
        what={question.extensible}
        {eventId}
        onadded={(added) => choices.some(({ id }) => id === added) && choose(added)}
      />
    </div>
  {/if}
{/snippet}

{#if compact}
  <SelectField
    label={prompt}
    value={answer ?? null}
    options={[
      { value: null, label: optional ? 'None' : 'Leave open' },
      ...choices.map(({ id, label, illegal }) => ({
        value: id,
        label: illegal ? `${label} (against the rules)` : label,
      })),
    ]}
    onchange={(id) => choose(id)}
  />
  {@render extension()}
{:else}
  <ChoiceList question={offered} onchoose={(id, done) => choose(id || null, done)}>
    {@render extension()}
  </ChoiceList>
{/if}

{#if problem}
  <Notice tone="warning">{problem}</Notice>
  {#if answer !== undefined}<Overrule
      about="{characterId} {question.key}"
      onoverrule={(reason) => choose(answer, true, reason)}
    />{/if}
{:else if overruled}
  <Overruled reason={overruled} />
{/if}
{#if problem && answer === undefined && (compact || optional)}
  <div><Button small onclick={() => choose(null)}>Leave open</Button></div>
{/if}
