<script lang="ts">
  import type { Book } from '../amending.ts'
  import CoinsDialog from '../forms/CoinsDialog.svelte'
  import RuleTable from './RuleTable.svelte'
  import SideBySide from './SideBySide.svelte'

  let { book }: { book: Book } = $props()

  const { rules, tables } = $derived(book)
  let editing = $state(false)
</script>

<SideBySide widths="1.7fr 1fr">
  <div class="stack" style:--gap="var(--space-5)">
    <RuleTable title="Coins" table={tables.coins} onedit={() => (editing = true)} />
    <RuleTable title="Awards" table={tables.awards} />
    <RuleTable title="Downtime" table={tables.downtime} />
  </div>
  <RuleTable title="XP for a foe" table={tables.foes} />
</SideBySide>

{#if editing}<CoinsDialog {rules} onclose={() => (editing = false)} />{/if}
