<script lang="ts">
  import { parseMarkdown } from '../../markdown/document.ts'
  import { live } from '../backend/live.svelte.ts'
  import Markdown from '../prose/Markdown.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Page from '../ui/Page.svelte'
  import Section from '../ui/Section.svelte'

  const credits = live('app.credits')
</script>

<Page title="Credits">
  <div class="stack notices">
    <p class="soft">
      Hoardbook takes names and numbers from these games, and none of their prose. It is not
      endorsed by their publishers.
    </p>
    <Loaded view={credits}>
      {#snippet children(games)}
        {#each games as { title, notice, licence } (title)}
          <Section {title}>
            <Markdown blocks={parseMarkdown(notice)} />
            {#if licence}
              <details>
                <summary>The licence in full</summary>
                <p class="small">{licence}</p>
              </details>
            {/if}
          </Section>
        {/each}
      {/snippet}
    </Loaded>
  </div>
</Page>

<style>
  .notices {
    --gap: var(--space-5);
    max-width: 46rem;
  }

  summary {
    cursor: pointer;
  }

  details p {
    margin-top: var(--space-2);
    white-space: pre-wrap;
  }
</style>
