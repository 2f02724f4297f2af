<!-- One row of the preview, with what the GM can change of it. -->
<script lang="ts">
  import Button from '../ui/Button.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import type { Import, Line, RowChoice } from './import.svelte.ts'

  let { job, name, line }: { job: Import; name: string; line: Line } = $props()

  const KINDS = [
    { value: 'coin', label: 'Coin' },
    { value: 'item', label: 'Item' },
  ] as const

  const { place, fate, label, detail, cautions, doubts = [] } = $derived(line)
  const choice = $derived(job.stage === 'adding' || job.stage === 'added' ? undefined : line.choice)
  const called = $derived([label, place].filter(Boolean).join(', '))
  const choose = (changes: RowChoice): Promise<void> => job.chooseRow(name, place, changes)

  function accept(): void {
    const asksMagic = doubts.some(({ about }) => about === 'magic')
    void choose({ add: choice?.add, ...(asksMagic && { magic: choice?.magic }) })
  }
</script>

<tr>
  <td class="tick">
    {#if choice}
      <Checkbox
        label="Add {called}"
        hideLabel
        checked={choice.add}
        onchange={(add) => choose({ add })}
      />
    {/if}
  </td>
  <td>
    <span>{label} <small class="soft small">{place}</small></span>
    <span class={{ danger: fate === 'unread', soft: fate !== 'unread' }}>
      {line.choice?.add === false ? `Left out: ${detail}` : detail}
    </span>
    {#each doubts as { question }, k (k)}
      <span class={['small', fate === 'doubt' ? 'caution' : 'soft']}>{question}</span>
    {/each}
    {#each cautions as caution, k (k)}<span class="caution small">{caution}</span>{/each}
  </td>
  <td class="choices">
    <div class="row">
      {#if choice?.add && choice.magic !== undefined}
        <Checkbox label="Magic" checked={choice.magic} onchange={(magic) => choose({ magic })} />
      {/if}
      {#if choice?.add && choice.as}
        <Segmented
          label="What {called} is"
          value={choice.as}
          options={KINDS}
          onchange={(as) => choose({ as })}
        />
      {/if}
      {#if fate === 'unread' && job.stage === 'ready' && job.choices.sheets?.[name]?.rows?.[place]?.as}
        <Button small onclick={() => choose({ as: undefined })}>Switch back</Button>
      {/if}
      {#if choice && fate === 'doubt'}
        <Button small aria-label="Accept {called}" onclick={accept}>Accept</Button>
      {/if}
    </div>
  </td>
</tr>

<style>
  td {
    padding-block: var(--space-1);
    overflow-wrap: anywhere;
  }

  span {
    display: block;
  }

  .tick,
  .choices {
    width: 1%;
    white-space: nowrap;
  }

  .tick {
    padding-right: 0;
  }

  .choices .row {
    flex-wrap: nowrap;
    justify-content: flex-end;
  }

  .caution {
    color: var(--gold);
  }
</style>
