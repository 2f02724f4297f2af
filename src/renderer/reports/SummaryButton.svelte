<script lang="ts">
  import ReportButton from './ReportButton.svelte'

  let { sessionId, ...look }: { sessionId: number; primary?: boolean; small?: boolean } = $props()
</script>

<ReportButton label="Summary PDF" subject={{ document: 'summary', sessionId }} {...look} />
