<script lang="ts">
  import { ask } from '../backend/call.svelte.ts'
  import Button from '../ui/Button.svelte'
  import Card from '../ui/Card.svelte'
  import Page from '../ui/Page.svelte'
  import Section from '../ui/Section.svelte'
  import Tag from '../ui/Tag.svelte'
  import { exporting } from './exporting.svelte.ts'
  import ExportProgress from './ExportProgress.svelte'
  import { forGm, forPlayers, type Offer } from './formats.ts'
</script>

{#snippet list(offers: Offer[])}
  {#each offers as offer (offer)}
    {const isTaken = $derived(exporting.offer === offer)}
    <Card>
      <div class="offer row">
        <offer.icon size={22} />
        <div class="words">
          <h3 class="row">
            {offer.title}
            {#if offer.input.edition === 'gm'}<Tag tone="secret">GM only</Tag>{/if}
          </h3>
          <p class="soft">{offer.detail}</p>
        </div>
        <Button
          aria-label="{isTaken ? 'Cancel exporting' : 'Export'} {offer.label}"
          disabled={exporting.offer && !isTaken}
          onclick={() => (isTaken ? ask('exports.cancel', {}) : exporting.take(offer))}
        >
          {isTaken ? 'Cancel' : 'Export'}
        </Button>
      </div>
      {#if isTaken}<ExportProgress />{/if}
    </Card>
  {/each}
{/snippet}

<Page title="Export">
  <div class="offers stack">
    <Section title="For you, with every secret">{@render list(forGm)}</Section>
    <Section title="For the players, with none">{@render list(forPlayers)}</Section>
  </div>
</Page>

<style>
  .offers {
    --gap: var(--space-6);
  }
  .offer {
    --gap: var(--space-4);
  }
  .words {
    flex: 1;
  }
  h3 {
    --gap: var(--space-2);
    font: 700 var(--text-prose) var(--font-text);
  }
</style>
