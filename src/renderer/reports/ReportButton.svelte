<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text'
  import Button from '../ui/Button.svelte'
  import { openReport, type Subject } from './printing.svelte.ts'

  interface Props {
    label: string
    subject: Subject
    primary?: boolean
    small?: boolean
  }

  let { label, subject, primary = false, small }: Props = $props()
</script>

<Button
  variant={primary ? 'primary' : 'plain'}
  icon={FileText}
  {small}
  onclick={() => openReport(subject)}
>
  {label}
</Button>
