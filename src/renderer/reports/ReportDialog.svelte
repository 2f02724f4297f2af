<script lang="ts" module>
  import type { Edition, Paper } from '../../reports/report.ts'

  /**
   * Remembered between dialogs. The edition is not, so that secrets are never printed by accident.
   */
  let paper = $state<Paper>()
</script>

<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy'
  import { onDestroy } from 'svelte'
  import type { Input } from '../../api/table.ts'
  import { figure } from '../../wording/words.ts'
  import { act } from '../backend/act.ts'
  import { ask, call } from '../backend/call.svelte.ts'
  import { deliver } from '../backend/deliver.ts'
  import { live } from '../backend/live.svelte.ts'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { takeFocus } from '../ui/focus.ts'
  import Form from '../ui/Form.svelte'
  import Notice from '../ui/Notice.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import { toast } from '../toasts/toasts.svelte.ts'
  import CoverChoice from './CoverChoice.svelte'
  import { TITLES } from './documents.ts'
  import { missingText } from './missing.ts'
  import Pages from './Pages.svelte'
  import type { Subject } from './printing.svelte.ts'
  import Progress from './Progress.svelte'
  import StatementRange from './StatementRange.svelte'

  let { subject: first, onclose }: { subject: Subject; onclose: () => void } = $props()

  const EDITIONS = [
    { value: 'players', label: 'For players' },
    { value: 'gm', label: 'For the GM' },
  ] as const
  const PAPERS = [
    { value: 'a4', label: 'A4' },
    { value: 'letter', label: 'Letter' },
  ] as const

  // svelte-ignore state_referenced_locally
  let subject = $state.raw(first)
  // svelte-ignore state_referenced_locally
  let edition = $state<Edition>(first.edition ?? 'players')
  let saving = $state(false)
  const input = $derived({ ...subject, edition, paper } as Subject)
  const preview = live('reports.preview', () => input)
  const missing = $derived(preview.value?.missing ?? [])
  const pages = $derived(preview.value?.pages ?? 0)
  const busy = $derived(saving || preview.loading)

  async function save(): Promise<void> {
    saving = true
    const { delivery, missing } = await call('reports.save', input).finally(() => (saving = false))
    if (!delivery) return
    deliver(delivery)
    if (missing.length > 0) toast(missingText(missing), { tone: 'error' })
    onclose()
  }

  async function copy(told: Input<'reports.text'>): Promise<void> {
    const text = await act('reports.text', told)
    if (!text) return
    await navigator.clipboard.writeText(text.value)
    toast('Copied, with nothing GM-only in it')
  }

  onDestroy(() => (saving || preview.loading) && ask('reports.cancel', {}))
</script>

<Dialog title={TITLES[subject.document]} width={820} {onclose}>
  <Form onsubmit={save}>
    <div class="choices row">
      {#if !subject.edition}
        <Segmented label="Edition" options={EDITIONS} bind:value={edition} />
      {/if}
      <p class={['small', edition === 'gm' ? 'secrets' : 'soft']} role="status">
        {edition === 'gm'
          ? 'Shows your secrets. Keep it to yourself.'
          : 'Nothing GM-only is in it.'}
      </p>
      {#if pages > 1}<span class="small soft">{figure(pages)} pages</span>{/if}
      <Segmented
        label="Paper"
        options={PAPERS}
        bind:value={() => paper ?? preview.value?.paper, (chosen) => (paper = chosen)}
      />
    </div>
    {#if subject.document === 'statement'}
      <StatementRange range={subject} onchange={(it) => (subject = { ...subject, ...it })} />
    {/if}
    <div class={['frame', subject.document]}>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="desk" role="group" aria-label="Preview" aria-busy={busy} tabindex="0">
        {#if preview.value}
          <div class={{ stale: preview.loading }}><Pages base64={preview.value.base64} /></div>
        {:else if preview.error && !preview.loading}
          <Notice tone="warning">{preview.error.message}</Notice>
        {/if}
      </div>
      {#if busy}<Progress />{/if}
    </div>
    {#if missing.length > 0}<Notice tone="warning">{missingText(missing)}</Notice>{/if}
    {#snippet actions()}
      {#if subject.document === 'summary' || subject.document === 'missed'}
        {const told = $derived(subject)}
        <span class="aside">
          <Button icon={Copy} onclick={() => copy(told)}>Copy as text</Button>
        </span>
      {:else if subject.document === 'chronicle'}
        <span class="aside row"><CoverChoice /></span>
      {/if}
      <Button variant="quiet" onclick={onclose}>Cancel</Button>
      <Button variant="primary" type="submit" {@attach takeFocus}>Save PDF</Button>
    {/snippet}
  </Form>
</Dialog>

<style>
  .choices p {
    flex: 1;
  }
  .secrets {
    color: var(--secret);
  }
  .frame {
    --controls: 200px;
    position: relative;
  }
  .statement {
    --controls: 265px;
  }
  .desk {
    height: max(160px, 86vh - var(--controls));
    padding: var(--space-4);
    overflow-y: scroll;
    border-radius: var(--radius);
    background: var(--wash);
  }
  .stale {
    opacity: 0.3;
    transition: opacity 0.1s 0.2s;
  }
  .aside {
    margin-right: auto;
  }
</style>
