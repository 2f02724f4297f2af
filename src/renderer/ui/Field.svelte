<script lang="ts">
  import type { Snippet } from 'svelte'
  import { enclosingSubmission } from './submission.svelte.ts'
  import type { FieldProps } from './types.ts'

  interface Props extends FieldProps {
    /** Spread the snippet's argument on the control. */
    children: Snippet<[Record<string, string | undefined>]>
  }

  let { label, name, hint, error, hideLabel, children }: Props = $props()

  const id = $props.id()
  const submission = enclosingSubmission()
  const fault = $derived(error ?? submission?.errorAt(name))
  const note = $derived(fault ?? hint)
</script>

<div class="field">
  <label for={id} class={['small', hideLabel && 'visually-hidden']}>{label}</label>
  {@render children({
    id,
    'data-field': name,
    'aria-invalid': fault && 'true',
    'aria-describedby': note && `${id}-note`,
  })}
  {#if note}
    <p id="{id}-note" class={['small', fault ? 'danger' : 'soft']} role={fault && 'alert'}>
      {note}
    </p>
  {/if}
</div>

<style>
  .field {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
  }
  label {
    font-weight: 550;
  }
  p {
    white-space: pre-line;
  }
</style>
