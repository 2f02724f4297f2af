<script lang="ts">
  import Carded from '../../cards/Carded.svelte'
  import Entries from '../../characters/sheet/Entries.svelte'
  import type { CharacterView, PlayView } from '../../characters/view.ts'
  import Section from '../../ui/Section.svelte'
  import Facts from './Facts.svelte'

  let { play, sheet }: { play: PlayView; sheet: CharacterView['sheet'] } = $props()

  const facts = $derived([...play.byLevel, ...play.byClass, ...play.byAbility])
  const inOrder = $derived(
    [...Map.groupBy(play.features, ({ from }) => from).values()].flatMap((features) =>
      features.toSorted((a, b) => (a.level ?? 0) - (b.level ?? 0)),
    ),
  )
  const byLevel = $derived(
    Map.groupBy(inOrder, ({ from, level }) => (level === null ? from : `${from} ${level}`)),
  )
  const lists = $derived([facts, inOrder, sheet.details, sheet.picks, sheet.cautions])
</script>

{#if lists.some((list) => list.length > 0)}
  <Section title="Features and training">
    <Facts {facts} />
    <div class="stack prose" style:--gap="var(--space-1)">
      {#if byLevel.size > 0}
        <dl class="stack run-in" style:--gap="var(--space-1)">
          {#each byLevel as [heading, gained] (heading)}
            <div>
              <dt>{heading}.</dt>
              <dd>
                {#each gained as { name }, n (n)}{n > 0 ? ', ' : ''}<Carded
                    of="feat"
                    {name}
                  />{/each}
              </dd>
            </div>
          {/each}
        </dl>
      {/if}
      <Entries {sheet} />
    </div>
  </Section>
{/if}
