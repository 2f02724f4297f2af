<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass'
  import { untrack, type Component } from 'svelte'
  import { idsIn } from '../navigation/routes.ts'
  import Button from '../ui/Button.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Page from '../ui/Page.svelte'
  import Fault from './Fault.svelte'
  import { screenAt } from './features.ts'

  let props: { path: string } = $props()

  // Read once: a screen that is leaving must save its drafts under its own ids, not the next one's.
  // svelte-ignore state_referenced_locally
  const { path: first } = props
  const screen = screenAt(first)
  const path = $derived(
    screen?.stays && screenAt(props.path)?.component === screen.component ? props.path : first,
  )
  const ids = $derived(idsIn(path, screenAt(path)?.path ?? ''))

  let retry: (() => void) | undefined

  function onerror(error: unknown, reset: () => void): void {
    console.error(error)
    retry = reset
  }

  // A screen with `stays` is not remounted, so its error boundary is reset when the path changes.
  $effect(() => {
    void path
    untrack(() => retry?.())
    retry = undefined
  })
</script>

<svelte:boundary {onerror}>
  {#if screen}
    {const Shown = screen.component as Component}
    <Shown {...ids} />
  {:else}
    <Page title="Page not found">
      <EmptyState icon={Compass} title="There is no such page">
        The link may be mistyped or out of date. Choose a screen from the sidebar, or search for
        what you were after.
        {#snippet actions()}<Button href="#/">Go to the overview</Button>{/snippet}
      </EmptyState>
    </Page>
  {/if}
  {#snippet failed()}<Fault />{/snippet}
</svelte:boundary>
