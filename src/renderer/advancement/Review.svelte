<script lang="ts">
  import Button from '../ui/Button.svelte'
  import Section from '../ui/Section.svelte'
  import Table from '../ui/Table.svelte'
  import Overruled from './Overruled.svelte'
  import { outcome, type Step } from './steps.ts'

  let { steps, onshow }: { steps: Step[]; onshow: (step: Step) => void } = $props()
</script>

<Section title="What this level brings">
  <Table label="What this level brings">
    {#each steps as step (step.id)}
      <tr>
        <th scope="row">{step.title}</th>
        <td>
          {const lines = $derived(outcome(step))}
          {#each step.notes as note, n (n)}<p class="soft">{note}</p>{/each}
          <div class={{ many: lines.length > 4 }}>
            {#each lines as line, n (n)}<p class="prose">{line}</p>{/each}
          </div>
          {#if !step.done}
            <p class="danger">Still to answer</p>
          {:else if lines.length + step.notes.length === 0}
            <p class="soft">
              {step.questions[0]?.kind === 'goals' ? 'Saved as they were typed' : 'Nothing'}
            </p>
          {/if}
          {#each step.questions as question (question.key)}
            {#if 'overruled' in question && question.overruled}
              <Overruled reason={question.overruled} />
            {/if}
          {/each}
        </td>
        <td class="actions">
          {#if step.questions.length > 0}
            <Button
              small
              variant="quiet"
              aria-label="Change: {step.title}"
              onclick={() => onshow(step)}
            >
              Change
            </Button>
          {/if}
        </td>
      </tr>
    {/each}
  </Table>
</Section>

<style>
  .many {
    columns: 170px;
  }
  th,
  td {
    padding-block: var(--space-2);
  }
</style>
