<script lang="ts">
  import { discard, kept } from '../../backend/kept.svelte.ts'
  import Button from '../../ui/Button.svelte'
  import { takeFocus } from '../../ui/focus.ts'
  import { onEnter } from '../../ui/keys.ts'
  import TextField from '../../ui/TextField.svelte'

  interface Props {
    /** Which question it is about, so that a half-typed reason comes back to that one. */
    about: string
    focused?: boolean
    onoverrule: (reason: string) => unknown
  }

  let { about, focused, onoverrule }: Props = $props()

  const draft = kept(
    () => `overrule ${about}`,
    () => ({ reason: '' }),
  )
  const reason = $derived(draft.reason.trim())

  async function overrule(): Promise<void> {
    if (!reason) return
    await onoverrule(reason)
    discard(draft)
  }
</script>

<div class="row wrap" data-entry>
  <div class="reason">
    <TextField
      label="Your reason for allowing it"
      maxlength={200}
      onkeydown={onEnter(overrule)}
      {@attach focused && takeFocus}
      bind:value={draft.reason}
    />
  </div>
  <Button disabled={!reason} onclick={overrule}>Overrule</Button>
</div>

<style>
  .row {
    align-items: end;
  }
  .reason {
    flex: 1 1 170px;
  }
</style>
