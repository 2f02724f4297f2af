<script lang="ts">
  import Goals from '../../characters/Goals.svelte'
  import Kbd from '../../ui/Kbd.svelte'
  import type { QuestionProps } from './props.ts'

  let { question, characterId, ondone }: QuestionProps<'goals'> = $props()

  function enter(field: HTMLTextAreaElement): void {
    field.focus()
    field.setSelectionRange(field.value.length, field.value.length)
  }

  /** The fields are disabled until their text arrives, so their group holds the focus till then. */
  function passFocus(group: HTMLElement): () => void {
    const pass = (): void => {
      const first = group.querySelector('textarea')
      if (first && !first.disabled && document.activeElement === group) enter(first)
    }
    const arrival = new MutationObserver(pass)
    arrival.observe(group, { subtree: true, attributeFilter: ['disabled'] })
    group.addEventListener('focus', pass)
    pass()
    return () => arrival.disconnect()
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return
    event.preventDefault()
    const fields = [...event.currentTarget.querySelectorAll('textarea')]
    const next = fields[fields.findIndex((field) => field === event.target) + 1]
    if (next) enter(next)
    else ondone?.()
  }
</script>

<h2>{question.prompt}</h2>
<div data-entry>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
  <div
    class="stack"
    role="group"
    aria-label={question.prompt}
    tabindex="-1"
    data-awaited
    {onkeydown}
    {@attach passFocus}
  >
    {#if characterId !== undefined}<Goals {characterId} label="Their own goals" />{/if}
    <Goals characterId={null} label="The party's goals" />
  </div>
</div>
<p class="small soft"><Kbd keys="Shift Enter" /> starts a new line.</p>
