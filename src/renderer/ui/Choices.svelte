<script lang="ts" generics="Value">
  import type { Option } from './types.ts'

  interface Props {
    label: string
    value: Value
    /** `attributes` go on the option's label. */
    options: readonly (Option<Value> & { detail?: string; attributes?: Record<string, string> })[]
    /** Sets them out in columns, and `tight` for a long list. */
    grid?: 'roomy' | 'tight'
    onchange?: (value: Value) => unknown
  }

  let { label, value = $bindable(), options, grid, onchange }: Props = $props()

  const name = $props.id()
</script>

<fieldset class={['stack', grid]}>
  <legend class="small">{label}</legend>
  {#each options as { value: offered, label, detail, disabled, attributes } (offered)}
    <label {...attributes}>
      <input
        type="radio"
        {name}
        {disabled}
        value={offered}
        bind:group={value}
        onchange={() => onchange?.(offered)}
      />
      <strong class={{ soft: disabled }}>{label}</strong>
      {#if detail}<span class="small soft">{detail}</span>{/if}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    gap: 6px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: var(--space-1);
    padding: 0;
    font-weight: 550;
  }
  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 10px;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  label:has(:enabled) {
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 5%, var(--card));
  }
  .roomy,
  .tight {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(180px, 1fr));
    label {
      align-content: start;
    }
  }
  .tight label {
    padding-block: 5px;
  }
  span {
    grid-column: 2;
  }
</style>
