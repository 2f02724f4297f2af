<script lang="ts">
  import { takeFocus } from '../ui/focus.ts'
  import SelectField from '../ui/SelectField.svelte'
  import TextField from '../ui/TextField.svelte'
  import type { Option } from '../ui/types.ts'
  import type { Browsing } from './browsing.svelte.ts'

  let { browsing }: { browsing: Browsing } = $props()

  const WHOSE = [
    { value: 'all', label: 'All entries' },
    { value: 'own', label: 'Yours' },
    { value: 'shipped', label: 'The game’s' },
  ] as const

  const { filters, show } = $derived(browsing)
  const list = $derived(browsing.list.value)
  const grade = $derived(show === 'spells' && list ? list.tierWord : 'Rating')

  const onchange = (): void => browsing.refilter()
  const anyOr = (what: string, values: string[]): Option<string>[] => [
    { value: '', label: `Any ${what.toLowerCase()}` },
    ...values.map((value) => ({ value, label: value })),
  ]
</script>

<div class="filters row wrap">
  <div class="find">
    <TextField
      type="search"
      label="Find in the library"
      placeholder="Find by name or tag"
      hideLabel
      maxlength={200}
      oninput={onchange}
      onkeydown={(event) => browsing.step(event)}
      bind:value={browsing.filters.find}
      {@attach takeFocus}
    />
  </div>
  {#if list?.tags.length}
    <SelectField
      label="Tag"
      hideLabel
      options={anyOr('tag', list.tags)}
      {onchange}
      bind:value={browsing.filters.tag}
    />
  {/if}
  {#if list?.grades.length}
    <SelectField
      label={grade}
      hideLabel
      options={anyOr(grade, list.grades)}
      {onchange}
      bind:value={browsing.filters.grade}
    />
  {/if}
  {#if (list?.hasOwn && list.hasShipped) || filters.whose !== 'all'}
    <SelectField
      label="Whose"
      hideLabel
      options={WHOSE}
      {onchange}
      bind:value={browsing.filters.whose}
    />
  {/if}
</div>

<style>
  .filters {
    position: sticky;
    z-index: 1;
    top: 0;
    margin-block: calc(-1 * var(--space-2));
    padding-block: var(--space-2);
    background: var(--paper);
  }
  .find {
    flex: 1 1 140px;
  }
  .filters :global(select) {
    max-width: 190px;
  }
</style>
