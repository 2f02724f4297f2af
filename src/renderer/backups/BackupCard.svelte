<script lang="ts">
  import type { ListedBackup } from '../../campaign/backups/listing.ts'
  import Card from '../ui/Card.svelte'
  import { formatMoment } from '../ui/format.ts'
  import { contentsOf } from './descriptions.ts'

  let { backup }: { backup: ListedBackup } = $props()
</script>

<Card>
  <strong>{formatMoment(backup.time)}</strong>
  <span class="soft">{contentsOf(backup)}</span>
</Card>
