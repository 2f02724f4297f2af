<script lang="ts">
  import { act } from '../../backend/act.ts'
  import { call } from '../../backend/call.svelte.ts'
  import type { CharacterView } from '../../characters/view.ts'
  import TrainingTime from '../../downtime/TrainingTime.svelte'
  import Button from '../../ui/Button.svelte'
  import Card from '../../ui/Card.svelte'
  import Form from '../../ui/Form.svelte'
  import Section from '../../ui/Section.svelte'

  let { character }: { character: CharacterView } = $props()

  const { id: characterId, trainingCost, sheet, status } = $derived(character)
  const untrained = $derived(
    sheet.picks.flatMap(({ entries }) => entries).filter(({ trained }) => !trained),
  )
</script>

{#if untrained.length > 0 && status !== 'dead'}
  <Section title="Earned, not yet trained">
    {#each untrained as { optionId, name, level }, n (`${optionId} ${n}`)}
      {const nth = $derived(untrained.slice(0, n).filter((it) => it.optionId === optionId).length)}
      <Card role="group" aria-label={name}>
        <Form onsubmit={() => call('levels.train', { characterId, optionId })}>
          <div class="row wrap">
            <p><strong>{name}</strong> <span class="soft small">level {level}</span></p>
            <TrainingTime {characterId} {optionId} {nth}>
              <Button
                small
                variant="quiet"
                onclick={() => act('levels.train', { characterId, optionId, free: true })}
              >
                Mark trained{trainingCost ? ' without paying' : ''}
              </Button>
              {#if trainingCost}<Button small type="submit">
                  Train at once for {trainingCost.text}
                </Button>{/if}
            </TrainingTime>
          </div>
        </Form>
      </Card>
    {/each}
  </Section>
{/if}

<style>
  p {
    flex: 1 0 auto;
  }
</style>
