<script lang="ts">
  import { untrack } from 'svelte'
  import { holdsRefusedText } from './backend/drafts.svelte.ts'
  import { live } from './backend/live.svelte.ts'
  import Catch from './import/Catch.svelte'
  import { firstPlace } from './import/offer.svelte.ts'
  import Keeping from './keeping/Keeping.svelte'
  import Opening from './keeping/Opening.svelte'
  import { overlay } from './shell/commands.svelte.ts'
  import Fault from './shell/Fault.svelte'
  import { go } from './shell/router.svelte.ts'
  import Shell from './shell/Shell.svelte'
  import { catchFocus } from './ui/focus.ts'
  import Loaded from './ui/Loaded.svelte'
  import Toaster from './ui/Toaster.svelte'
  import { clearToasts } from './ui/toasts.svelte.ts'
  import Tooltips from './ui/Tooltips.svelte'
  import NewCampaign from './welcome/NewCampaign.svelte'
  import Welcome from './welcome/Welcome.svelte'

  const app = live('app.state')
  let shown: string | undefined

  // Another campaign starts at its overview, while a reload keeps its place.
  $effect.pre(() => {
    const opening = app.value?.opening
    if (opening === undefined || opening === shown) return
    if (shown !== undefined) {
      go(firstPlace(), { replace: true })
      overlay.shown = undefined
      clearToasts({ isTextUnsaved: untrack(holdsRefusedText) })
    }
    shown = opening
  })
</script>

<svelte:body {@attach catchFocus} />

<svelte:boundary onerror={(error) => console.error(error)}>
  <Loaded view={app}>
    {#snippet children({ path, opening, canBrowse })}
      {#key opening}
        <Opening {opening} />
        {#if path}<Shell />{:else}<Welcome {canBrowse} />{/if}
      {/key}
      <Catch isOpen={Boolean(path)} />
    {/snippet}
  </Loaded>
  {#if overlay.shown === 'new-campaign'}<NewCampaign
      onclose={() => (overlay.shown = undefined)}
    />{/if}
  {#snippet failed()}<Fault />{/snippet}
</svelte:boundary>
<Keeping />
<Toaster />
<Tooltips />
