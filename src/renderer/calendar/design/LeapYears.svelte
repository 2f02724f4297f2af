<script lang="ts">
  import type { Failure } from '../../../api/protocol.ts'
  import type { Calendar } from '../../../rules/calendar/schema.ts'
  import Checkbox from '../../ui/Checkbox.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { faultAt } from './draft.ts'

  let { leap = $bindable(), failure }: { leap: Calendar['leap']; failure?: Failure } = $props()

  const FIELDS = [
    ['every', 'Years divisible by'],
    ['except', 'But not by'],
    ['unless', 'Unless also by'],
  ] as const
</script>

<div class="stack">
  <Checkbox
    label="Some years are leap years"
    bind:checked={() => leap !== null, (on) => (leap = on ? { every: 4 } : null)}
  />
  {#if leap}
    <div class="columns">
      {#each FIELDS as [key, label] (key)}
        <NumberField
          {label}
          min={1}
          error={faultAt(failure, `leap.${key}`)}
          bind:value={leap[key]}
        />
      {/each}
    </div>
  {/if}
</div>
