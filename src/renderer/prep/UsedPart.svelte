<script lang="ts">
  import type { PartView } from '../../campaign/prep/plan.ts'
  import { parseMarkdown } from '../../markdown/document.ts'
  import { act } from '../backend/act.ts'
  import { offerUndo } from '../backend/undo.ts'
  import { route } from '../navigation/router.svelte.ts'
  import Markdown from '../prose/Markdown.svelte'
  import Button from '../ui/Button.svelte'

  let { part, open }: { part: PartView; open: boolean } = $props()

  const lines = $derived([...part.foes, ...part.loot].map(({ text }) => text))

  async function putBack(): Promise<void> {
    if (await act('prep.putBack', { id: part.id })) await offerUndo()
  }
</script>

<details open={open || route.query('part') === String(part.id)}>
  <summary class="prose">{part.name}</summary>
  <div class="stack">
    <Markdown blocks={parseMarkdown(part.body)} />
    {#if lines.length > 0}<p class="soft">{lines.join(' · ')}</p>{/if}
    <div class="row">
      <Button small onclick={putBack}>Put back in the plan</Button>
      {#if lines.length > 0}<span class="soft small">
          The session’s log keeps what it has.
        </span>{/if}
    </div>
  </div>
</details>

<style>
  details {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  summary {
    min-height: 24px;
    font-weight: 700;
    cursor: pointer;
  }
  .stack {
    gap: var(--space-2);
    padding: var(--space-1) 0 var(--space-2) var(--space-4);
  }
</style>
