<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text'
  import Button from '../ui/Button.svelte'
  import { openReport, type Subject } from './printing.svelte.ts'

  interface Props {
    label: string
    subject: Subject
    primary?: boolean
  }

  let { label, subject, primary = false }: Props = $props()
</script>

<Button variant={primary ? 'primary' : 'plain'} icon={FileText} onclick={() => openReport(subject)}>
  {label}
</Button>
