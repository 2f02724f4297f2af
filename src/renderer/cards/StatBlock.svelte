<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { StatBlock } from '../../rules/library/stat-block.ts'
  import Inlines from '../prose/Inlines.svelte'
  import '../prose/markdown.css'

  /** `actions` go beside its name. */
  let { block, actions }: { block: StatBlock; actions?: Snippet } = $props()

  const { name, sort, chief, attacks, facts } = $derived(block)
</script>

<!-- As prose, so that dice roll on a click. -->
{#snippet words(text: string)}<Inlines inlines={[{ kind: 'text', text }]} />{/snippet}

<article class="stack" aria-label={name}>
  <header>
    <div class="row spread">
      <h2>{name}</h2>
      {@render actions?.()}
    </div>
    {#if sort}<p class="sort soft">{sort}</p>{/if}
  </header>
  {#if chief.length > 0}
    <dl class="chief">
      {#each chief as { label, text } (label)}
        {const [, figure, aside] = $derived(/^(.+?)( [([].*| for .*)?$/s.exec(text) ?? [])}
        <div>
          <dt class="caps">{label}</dt>
          <dd>
            <strong>{@render words(figure ?? '')}</strong>{#if aside}<span class="soft">
                {@render words(aside)}
              </span>{/if}
          </dd>
        </div>
      {/each}
    </dl>
  {/if}
  {#if attacks.length > 0}
    <ul class="attacks stack" aria-label="Attacks">
      {#each attacks as { label, text, or }, n (n)}
        <li>
          {#if or}<i class="soft">or&nbsp;</i>{/if}<strong>{label}.</strong>
          {@render words(text)}
        </li>
      {/each}
    </ul>
  {/if}
  {#if facts.length > 0}
    <dl class="facts">
      {#each facts as { label, text }, n (n)}
        <dt class="soft">{label}</dt>
        <dd>{@render words(text)}</dd>
      {/each}
    </dl>
  {/if}
</article>

<style>
  article {
    overflow-wrap: anywhere;
  }
  header {
    padding-bottom: 6px;
    border-bottom: 2px solid var(--accent);
  }
  h2 {
    min-width: 0;
    color: var(--accent);
    font-size: 1.5rem;
  }
  .sort {
    font: italic 0.9375rem / 1.3 var(--font-text);
  }
  .chief {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-5);
  }
  .chief strong {
    font: 700 var(--text-lg) / 1.2 var(--font-text);
    font-variant-numeric: lining-nums;
  }
  .chief ~ *,
  .attacks + * {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
  .attacks {
    gap: var(--space-1);
  }
  .attacks li {
    padding-left: 1em;
    text-indent: -1em;
  }
  .facts {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
  }
  dt {
    overflow-wrap: normal;
  }
</style>
