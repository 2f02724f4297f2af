<script lang="ts">
  import type { SheetView } from '../../../rules/advancement/sheet-view.ts'
  import Carded from '../../cards/Carded.svelte'
  import Notice from '../../ui/Notice.svelte'
  import Colour from '../Colour.svelte'
  import { marked } from './changes.ts'
  import Marked from './Marked.svelte'

  let { sheet, before }: { sheet: SheetView; before?: SheetView } = $props()
</script>

{#if sheet.details.length + sheet.picks.length > 0}
  <dl class="stack run-in" style:--gap="var(--space-1)">
    {#each marked(sheet.details, before?.details) as { label, text, changed } (label)}
      <div>
        <dt>{label}.</dt>
        <dd>
          {#if label === sheet.colour?.label}<Colour colour={sheet.colour} named />{/if}<Marked
            {text}
            {changed}
          />
        </dd>
      </div>
    {/each}
    {#each sheet.picks as { heading, entries } (heading)}
      <div>
        <dt>{heading}.</dt>
        <dd>
          {#each entries as { name, level, trained }, n (n)}
            <Carded of="feat" {name}>
              <Marked text={name} changed={level > (before?.level ?? Infinity)} />{#if !trained}
                <i class="soft">&nbsp;(untrained)</i>{/if}
            </Carded>{n < entries.length - 1 ? ', ' : ''}
          {/each}
        </dd>
      </div>
    {/each}
  </dl>
{/if}
{#each sheet.cautions as caution (caution)}
  <div class="caution"><Notice tone="warning">{caution}</Notice></div>
{/each}

<style>
  .caution {
    font: var(--text-md) / 1.45 var(--font-ui);
  }
</style>
