<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { ChoiceQuestion } from '../../../rules/advancement/questions.ts'
  import { cardOn } from '../../links/cards.ts'
  import Choices from '../../ui/Choices.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { fitting, grouped, startsWith } from './choices.ts'

  interface Props {
    question: ChoiceQuestion
    onchoose: (id: string, done?: boolean) => unknown
    /** Beside the heading. */
    children?: Snippet
  }

  let { question, onchoose, children }: Props = $props()

  const LONG = 8
  const headingId = $props.id()
  const long = $derived(question.choices.length > LONG)
  let typed = $state('')
  const shown = $derived(fitting(question.choices, typed))
  const likeliest = $derived(typed.trim() === '' ? question.answer : shown[0]?.id)
  let filter = $state<HTMLElement>()
  let list = $state<HTMLElement>()

  function pointAt(id: string | undefined): void {
    const radio = list?.querySelector<HTMLElement>(`[value="${CSS.escape(id ?? '')}"]`)
    radio?.focus()
    radio?.click()
  }

  function onFilterKey(event: KeyboardEvent): void {
    if (event.isComposing) return
    if (event.key === 'Enter' && likeliest !== undefined) onchoose(likeliest, true)
    else if (event.key === 'ArrowDown') {
      event.preventDefault()
      pointAt(likeliest ?? shown[0]?.id)
    }
  }

  function onListKey({ key, target, ctrlKey, metaKey }: KeyboardEvent): void {
    if (!(target instanceof HTMLInputElement) || ctrlKey || metaKey) return
    if (key === 'Enter') onchoose(target.value, true)
    else if (!/^\S$/u.test(key)) return
    else if (long) filter?.querySelector('input')?.focus()
    else {
      const alike = shown.filter((choice) => startsWith(choice, key)).map(({ id }) => id)
      pointAt(alike[(alike.indexOf(target.value) + 1) % alike.length])
    }
  }
</script>

<div class="row wrap">
  <h2 id={headingId}>{question.prompt}</h2>
  {@render children?.()}
  {#if long}
    <div data-entry bind:this={filter}>
      <TextField
        type="search"
        label="Filter: {question.prompt}"
        placeholder="Type to filter"
        hideLabel
        onkeydown={onFilterKey}
        bind:value={typed}
      />
    </div>
  {/if}
</div>
{#if question.hint}<p class="soft">{question.hint}</p>{/if}
<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div
  class={['stack', { long }]}
  role="group"
  aria-labelledby={headingId}
  data-entry={long ? undefined : ''}
  onkeydown={onListKey}
  bind:this={list}
>
  {#each grouped(shown) as [heading, choices] (heading)}
    <Choices
      label={heading}
      grid={long ? 'tight' : 'roomy'}
      value={question.answer}
      options={choices.map(({ id, label, detail, illegal }) => ({
        value: id,
        label,
        detail: illegal ?? detail,
        attributes: cardOn({ of: 'feat', name: label }),
      }))}
      onchange={(id) => id !== undefined && onchoose(id)}
    />
  {:else}
    <p class="soft">Nothing here matches “{typed}”.</p>
  {/each}
</div>
{#if typed.trim() !== '' && shown[0] && shown[0].id !== question.answer}
  <p class="small soft" role="status">Enter chooses {shown[0].label}.</p>
{/if}

<style>
  h2 {
    flex: 1 1 auto;
  }
  .long {
    max-height: max(200px, 100vh - 250px);
    padding: var(--space-1);
    margin: calc(-1 * var(--space-1));
    overflow-y: auto;
  }
</style>
