<script lang="ts">
  import type { SharerView, ShareView } from '../../campaign/awards/sharer.ts'
  import { act } from '../backend/act.ts'
  import { call } from '../backend/call.svelte.ts'
  import { discard, kept } from '../backend/kept.svelte.ts'
  import Button from '../ui/Button.svelte'
  import Form from '../ui/Form.svelte'
  import TextField from '../ui/TextField.svelte'

  interface Props {
    sharer: SharerView
    sessionId: number
    byXp: boolean
    ondone: () => void
  }

  let { sharer, sessionId, byXp, ondone }: Props = $props()

  const { id: characterId, xpShare, coinShare } = $derived(sharer)
  const draft = kept(
    () => `share ${sessionId} ${characterId}`,
    () => ({ xp: xpShare.exact, coin: coinShare.exact }),
  )

  /** A share that was not touched goes on following the rules. */
  function changed(typed: string, share: ShareView): string | null | undefined {
    return typed === share.exact ? undefined : typed.trim() || null
  }

  function finish(): void {
    discard(draft)
    ondone()
  }

  async function save(): Promise<void> {
    const shares = { xp: changed(draft.xp, xpShare), coin: changed(draft.coin, coinShare) }
    if (shares.xp !== undefined || shares.coin !== undefined)
      await call('awards.setShare', { sessionId, characterId, ...shares })
    finish()
  }

  async function reset(): Promise<void> {
    if (await act('awards.setShare', { sessionId, characterId, xp: null, coin: null })) finish()
  }

  function onfocus({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    currentTarget.select()
  }
</script>

<Form onsubmit={save}>
  <div class="columns">
    {#if byXp}<TextField name="xp" label="Share of XP" {onfocus} bind:value={draft.xp} />{/if}
    <TextField name="coin" label="Share of coin" {onfocus} bind:value={draft.coin} />
  </div>
  <p class="small soft">Any number or fraction, such as 0, 1/2 or 2.</p>
  {#snippet actions()}
    {#if xpShare.edited || coinShare.edited}
      <Button variant="quiet" onclick={reset}>Use the default shares</Button>
    {/if}
    <Button type="submit">Set shares</Button>
  {/snippet}
</Form>
