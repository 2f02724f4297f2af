<script lang="ts">
  import { failureOf } from '../backend/failure.ts'
  import { releaseUnsaved, type UnsavedText } from '../backend/unsaved.svelte.ts'
  import { toast } from '../toasts/toasts.svelte.ts'
  import Button from '../ui/Button.svelte'
  import Field from '../ui/Field.svelte'
  import Modal from '../ui/Modal.svelte'
  import Notice from '../ui/Notice.svelte'
  import { bothTexts } from './both-texts.ts'

  let { unsaved }: { unsaved: UnsavedText } = $props()

  let failure = $derived(unsaved.failure)
  const { mine } = $derived(unsaved)
  const { theirs } = $derived(failure)
  const title = $derived(
    theirs === undefined ? 'Your text is not saved' : 'This text was changed elsewhere',
  )

  /** Saves each text over the one before, so that History holds them all. */
  async function save(...texts: string[]): Promise<void> {
    const saving = unsaved
    let over = theirs
    try {
      for (const text of texts) {
        await saving.save(text, over)
        over = text
      }
      releaseUnsaved(saving)
    } catch (error) {
      failure = failureOf(error)
    }
  }

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(mine)
    toast('Copied')
  }
</script>

{#snippet version(label: string, text: string)}
  <Field {label}>
    {#snippet children(control)}
      <textarea {...control} class="prose" readonly value={text}></textarea>
    {/snippet}
  </Field>
{/snippet}

<!-- Only a choice closes it, since the text is nowhere else. -->
<Modal label={title} width={theirs === undefined ? 560 : 860} sticky onclose={() => undefined}>
  <div class="unsaved stack">
    <h2>{title}</h2>
    {#if theirs === undefined}
      <Notice tone="error">{failure.message}</Notice>
      {@render version('What you typed', mine)}
      <div class="actions row">
        <Button variant="danger" onclick={() => releaseUnsaved(unsaved)}>Discard it</Button>
        <Button onclick={copy}>Copy it</Button>
        <Button variant="primary" onclick={() => save(mine)}>Try again</Button>
      </div>
    {:else}
      <p class="soft">
        Another window, the command line or a synced copy changed it while you were typing.
        Whichever you keep, Undo brings back the other.
      </p>
      <div class="versions">
        {@render version('What you typed', mine)}
        {@render version('What the campaign now holds', theirs)}
      </div>
      <div class="actions row wrap">
        <Button onclick={() => save(mine)}>Keep mine</Button>
        <Button onclick={() => save(mine, theirs)}>Keep the other</Button>
        <Button variant="primary" onclick={() => save(bothTexts(theirs, mine))}>Keep both</Button>
      </div>
    {/if}
  </div>
</Modal>

<style>
  .unsaved {
    padding: var(--space-5);
    overflow: auto;
    overflow-wrap: anywhere;
  }
  .versions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-4);
  }
  textarea {
    height: 36vh;
    resize: none;
  }
  .actions {
    justify-content: flex-end;
  }
</style>
