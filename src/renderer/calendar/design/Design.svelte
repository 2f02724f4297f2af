<script lang="ts">
  import { discard, kept } from '../../backend/kept.svelte.ts'
  import { live } from '../../backend/live.svelte.ts'
  import Card from '../../ui/Card.svelte'
  import Loaded from '../../ui/Loaded.svelte'
  import Page from '../../ui/Page.svelte'
  import Editor from './Editor.svelte'

  const designs = live('calendar.design')
  const chosen = kept(
    () => 'calendar preset',
    () => ({ name: '' }),
  )
</script>

<Loaded view={designs}>
  {#snippet children({ calendar, presets })}
    {const preset = $derived(
      calendar ? undefined : presets.find(({ name }) => name === chosen.name),
    )}
    {const start = $derived(calendar ?? preset?.calendar)}
    {#if start}
      <Editor
        {start}
        saved={calendar}
        firstDate={preset?.today ?? ''}
        onleave={() => discard(chosen)}
      />
    {:else}
      <Page title="Set up a calendar" eyebrow="Choose one to start from. You can change all of it.">
        <div class="cards">
          {#each presets as each (each.name)}
            <Card onclick={() => (chosen.name = each.name)}>
              <h2>{each.name}</h2>
              <p class="soft">{each.about}</p>
            </Card>
          {/each}
        </div>
      </Page>
    {/if}
  {/snippet}
</Loaded>
