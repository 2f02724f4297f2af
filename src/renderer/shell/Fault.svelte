<script lang="ts">
  import Button from '../ui/Button.svelte'
  import Notice from '../ui/Notice.svelte'
  import Page from '../ui/Page.svelte'
</script>

<Page title="This page could not be shown">
  <Notice tone="error">
    Hoardbook ran into an error while drawing it. What you recorded is safe in the campaign file.
    {#snippet actions()}<Button small onclick={() => location.reload()}>Try again</Button>{/snippet}
  </Notice>
</Page>
