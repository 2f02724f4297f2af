<script lang="ts">
  import { act } from '../backend/act.ts'
  import { live } from '../backend/live.svelte.ts'
  import Button from '../ui/Button.svelte'
  import Notice from '../ui/Notice.svelte'
  import Section from '../ui/Section.svelte'
  import FlagDiffs from './FlagDiffs.svelte'
  import HolderDiffs from './HolderDiffs.svelte'

  const upgrades = live('upgrade.changes')
</script>

{#if upgrades.value?.length}
  <Section title="Changed by an update">
    <Notice tone="warning">
      This version of Hoardbook corrects figures that an earlier one had wrong. Nothing that you
      entered has changed.
      {#snippet actions()}
        <Button onclick={() => act('upgrade.dismiss')}>Dismiss</Button>
      {/snippet}
    </Notice>
    {#each upgrades.value as { format, fortunes, flags } (format)}
      {#if fortunes.length > 0}<HolderDiffs {fortunes} />{/if}
      {#if flags.length > 0}<FlagDiffs {flags} />{/if}
    {/each}
  </Section>
{/if}
