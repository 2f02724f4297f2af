<script lang="ts">
  import ChevronsUp from '@lucide/svelte/icons/chevrons-up'
  import { levelHref } from '../links/party.ts'
  import Button from '../ui/Button.svelte'
  import { canLevel, type Member } from './member.ts'

  let { member, small }: { member: Member; small?: boolean } = $props()
</script>

{#if canLevel(member)}
  <Button
    variant="primary"
    icon={ChevronsUp}
    href={levelHref(member)}
    aria-label="Level up {member.name}"
    {small}
  >
    Level up
  </Button>
{/if}
