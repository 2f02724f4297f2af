<script lang="ts">
  import ReportButton from './ReportButton.svelte'

  let { sessionId, primary }: { sessionId: number; primary?: boolean } = $props()
</script>

<ReportButton label="Summary PDF" subject={{ document: 'summary', sessionId }} {primary} />
