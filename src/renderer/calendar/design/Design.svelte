<script lang="ts">
  import type { Preset } from '../../../rules/calendar/presets.ts'
  import { live } from '../../backend/live.svelte.ts'
  import Card from '../../ui/Card.svelte'
  import Loaded from '../../ui/Loaded.svelte'
  import Page from '../../ui/Page.svelte'
  import Editor from './Editor.svelte'

  const designs = live('calendar.design')
  let preset = $state.raw<Preset>()
</script>

<Loaded view={designs}>
  {#snippet children({ calendar, presets })}
    {const start = $derived(preset?.calendar ?? calendar)}
    {#if start}
      <Editor {start} saved={calendar} firstDate={preset?.today ?? ''} />
    {:else}
      <Page title="Set up a calendar" eyebrow="Choose one to start from. You can change all of it.">
        <div class="cards">
          {#each presets as each (each.name)}
            <Card onclick={() => (preset = each)}>
              <h2>{each.name}</h2>
              <p class="soft">{each.about}</p>
            </Card>
          {/each}
        </div>
      </Page>
    {/if}
  {/snippet}
</Loaded>
