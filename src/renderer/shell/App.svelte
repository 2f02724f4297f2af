<script lang="ts">
  import { untrack } from 'svelte'
  import { holdsRefusedText } from '../backend/drafts.svelte.ts'
  import { live } from '../backend/live.svelte.ts'
  import DropTarget from '../import/DropTarget.svelte'
  import { firstPlace } from '../import/pending.svelte.ts'
  import { overlay } from '../navigation/overlay.svelte.ts'
  import { go } from '../navigation/router.svelte.ts'
  import RecoveryDialogs from '../recovery/RecoveryDialogs.svelte'
  import { clearToasts } from '../toasts/toasts.svelte.ts'
  import { catchFocus } from '../ui/focus.ts'
  import Loaded from '../ui/Loaded.svelte'
  import Toaster from '../ui/Toaster.svelte'
  import Tooltips from '../ui/Tooltips.svelte'
  import NewCampaign from '../welcome/NewCampaign.svelte'
  import Welcome from '../welcome/Welcome.svelte'
  import Fault from './Fault.svelte'
  import OpenIdTracker from './OpenIdTracker.svelte'
  import Shell from './Shell.svelte'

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
        <OpenIdTracker {opening} />
        {#if path}<Shell />{:else}<Welcome {canBrowse} />{/if}
      {/key}
      <DropTarget isOpen={Boolean(path)} />
    {/snippet}
  </Loaded>
  {#if overlay.shown === 'new-campaign'}<NewCampaign
      onclose={() => (overlay.shown = undefined)}
    />{/if}
  {#snippet failed()}<Fault />{/snippet}
</svelte:boundary>
<RecoveryDialogs />
<Toaster />
<Tooltips />
