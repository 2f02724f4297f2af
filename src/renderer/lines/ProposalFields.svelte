<script lang="ts">
  import type { Column, Fields } from './columns.ts'

  interface Props {
    columns: Column[]
    row: Fields
    /** Its place among the rows of its line. */
    index: number
    doubtful: string[]
    /** The field that cannot be read. */
    wrong?: string
    /** The ids of the question, and of the list of takers. */
    question: string
    takers?: string
    onedit: (field: string, value: string | boolean) => void
  }

  let { columns, row, index, doubtful, wrong, question, takers, onedit }: Props = $props()

  /** A field stays while it is typed in, though a count of 12 begins as 1. */
  let focused = $state<string>()
  const shown = $derived(
    columns.filter(
      ({ field, applies }) =>
        (applies?.(row) ?? true) || [focused, wrong, ...doubtful].includes(field),
    ),
  )
</script>

{#snippet fields(some: Column[])}
  {#each some as { field, label, width, placeholder, options } (field)}
    {const value = $derived(row[field])}
    {const marked = $derived(doubtful.includes(field) || wrong === field)}
    {const control = $derived({
      'aria-label': label,
      'aria-describedby': marked ? question : undefined,
      'aria-invalid': wrong === field || undefined,
      'data-at': `${index}.${field}`,
      'data-marked': marked || undefined,
      onfocus: () => (focused = field),
    })}
    <label class={{ marked }} style:width="{width ?? 100}px" style:flex-grow={width ? 0 : 1}>
      <span class="name">
        {label}{#if marked}<b aria-hidden="true">?</b>{/if}
      </span>
      {#if options}
        <select {...control} {value} onchange={(e) => onedit(field, e.currentTarget.value)}>
          {#each Object.entries(options) as [option, text] (option)}
            <option value={option}>{text}</option>
          {/each}
        </select>
      {:else if typeof value === 'boolean'}
        <input
          {...control}
          type="checkbox"
          checked={value}
          onchange={(e) => onedit(field, e.currentTarget.checked)}
        />
      {:else}
        <input
          {...control}
          autocomplete="off"
          spellcheck="false"
          maxlength="2000"
          list={field === 'taker' ? takers : undefined}
          {placeholder}
          {value}
          oninput={(e) => onedit(field, e.currentTarget.value)}
        />
      {/if}
    </label>
  {/each}
{/snippet}

<div class="fields">
  <div class="main">{@render fields(shown.filter(({ aside }) => !aside))}</div>
  {#if columns.some(({ aside }) => aside)}
    <div>{@render fields(shown.filter(({ aside }) => aside))}</div>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  .fields {
    flex: 1;
    font-size: var(--text-sm);
  }
  .main {
    flex: auto;
  }
  label {
    display: flex;
    flex-direction: column;
    gap: 1px;
  }
  .name {
    display: flex;
    align-items: center;
    gap: 2px;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    white-space: nowrap;
  }
  .marked .name {
    color: var(--ink);
    font-weight: 600;
  }
  b {
    flex: none;
    width: 13px;
    border-radius: 50%;
    background: var(--gold);
    color: var(--card);
    font-size: 10px;
    line-height: 13px;
    text-align: center;
  }
  select,
  input:not([type='checkbox']) {
    width: 100%;
    height: 26px;
    min-height: 0;
    padding: 0 5px;
    text-overflow: ellipsis;
  }
  select {
    padding-inline: 2px 0;
    outline-offset: -1px;
  }
  [type='checkbox'] {
    margin: 5px 0 6px 8px;
  }
  [list]::-webkit-calendar-picker-indicator {
    display: none !important;
  }
  [data-marked]:not([aria-invalid]) {
    border-color: var(--gold);
    box-shadow: 0 0 0 1px var(--gold);
  }
</style>
