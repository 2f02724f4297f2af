<script lang="ts">
  import { attempt } from '../../backend/act.ts'
  import { onEnter } from '../../ui/keys.ts'
  import Notice from '../../ui/Notice.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { colourCalled } from './colours.ts'
  import type { QuestionProps } from './props.ts'

  let { question, compact, onanswer, onanswernext, ondone }: QuestionProps<'colour'> = $props()

  const name = $props.id()
  const { prompt, swatches, answer, problem } = $derived(question)
  let chosen = $derived(answer)
  const mixed = $derived(answer !== undefined && !(answer in swatches))
  let typed = $state('')
  const called = $derived(typed.trim() ? colourCalled(typed.trim(), swatches) : undefined)
  const hint = $derived.by(() => {
    if (!called) return undefined
    if (!called.colour) return `Press Enter to mix “${called.name}” as another colour.`
    return `Enter chooses ${called.name}${called.isOwn ? ', a colour of their own' : ''}.`
  })
  let naming = $state<HTMLElement>()
  let mixer = $state<HTMLInputElement>()

  async function choose(colour: string, done = false): Promise<void> {
    const ownName = called?.isOwn && !(colour in swatches) ? called.name : undefined
    const given = await attempt(async () => {
      await onanswer(colour)
      if (ownName) await onanswernext?.(ownName)
    })
    if (!given) return
    typed = ''
    if (done) ondone?.()
  }

  function chooseTyped(): void {
    if (called?.colour) choose(called.colour, true)
    else if (called) {
      mixer?.focus()
      mixer?.click()
    } else if (answer) ondone?.()
  }

  /** A letter typed on a swatch begins a name. */
  function onkeydown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (/^\S$/u.test(key) && !ctrlKey && !metaKey) naming?.querySelector('input')?.focus()
  }
</script>

<svelte:element this={compact ? 'p' : 'h2'} id={name} class={{ small: compact }}>
  {prompt}
</svelte:element>
<div class="naming" data-entry bind:this={naming}>
  <TextField
    label="Colour by name"
    placeholder="Type a colour, or pick one"
    hideLabel
    maxlength={100}
    onkeydown={onEnter(chooseTyped)}
    bind:value={typed}
  />
</div>
<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div class={['dyes', { compact }]} role="group" aria-labelledby={name} {onkeydown}>
  {#each Object.entries(swatches) as [colour, label] (colour)}
    <label class="row" title={compact ? label : undefined}>
      <input
        type="radio"
        {name}
        style:background={colour}
        value={colour}
        bind:group={chosen}
        onchange={() => choose(colour)}
        onkeydown={onEnter(() => choose(colour, true))}
      />
      <span class={{ 'visually-hidden': compact }}>{label}</span>
    </label>
  {/each}
  <label class="row">
    <input
      type="color"
      class={{ mixed }}
      bind:this={mixer}
      value={answer ?? Object.keys(swatches)[0]}
      onchange={(event) => choose(event.currentTarget.value)}
    />
    Another colour
  </label>
</div>
<p class="small soft" role="status">{hint}</p>
{#if problem}<Notice tone="warning">{problem}</Notice>{/if}

<style>
  .small {
    font-weight: 550;
  }
  .naming {
    max-width: 280px;
  }
  .dyes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
    gap: var(--space-3);
  }
  .compact {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  label,
  input {
    cursor: pointer;
  }
  input {
    flex: none;
    width: 28px;
    height: 28px;
    min-height: 0;
    padding: 0;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    outline-offset: 5px;
    appearance: none;
  }
  input:checked,
  .mixed {
    box-shadow:
      0 0 0 2px var(--paper),
      0 0 0 4px var(--ink);
  }
  [type='color']:not(.mixed) {
    background: conic-gradient(
      var(--danger),
      var(--gold-fill),
      var(--good),
      var(--secret),
      var(--danger)
    );
  }
  ::-webkit-color-swatch-wrapper {
    padding: 0;
  }
  ::-webkit-color-swatch {
    border: 0;
    border-radius: 50%;
  }
  :not(.mixed)::-webkit-color-swatch {
    opacity: 0;
  }
</style>
