<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import type { Snippet } from 'svelte'
  import type { Printed } from '../../../rules/ruleset/appendix.ts'
  import Button from '../../ui/Button.svelte'
  import Section from '../../ui/Section.svelte'
  import Table from '../../ui/Table.svelte'

  interface Props {
    title: string
    table: Printed | null
    onedit?: () => void
    /** Shown where there is no table yet. Without it, nothing is. */
    children?: Snippet
  }

  let { title, table, onedit, children }: Props = $props()
</script>

{#if table || children}
  <Section {title}>
    {#snippet actions()}
      {#if onedit}
        <Button small variant="quiet" icon={Pencil} aria-label="Edit {title}" onclick={onedit}>
          Edit
        </Button>
      {/if}
    {/snippet}
    {#if table}
      <Table label={title}>
        {#snippet head()}
          {#each table.columns as { label, number }, n (n)}
            <th scope="col" class={{ number }}>{label}</th>
          {/each}
        {/snippet}
        {#each table.rows as [heading, ...cells], row (row)}
          <tr>
            <th scope="row">{heading}</th>
            {#each cells as cell, n (n)}
              <td class={{ number: table.columns[n + 1]?.number }}>{cell}</td>
            {/each}
          </tr>
        {/each}
      </Table>
      {#if table.note}<p class="small soft">{table.note}</p>{/if}
    {:else}
      <p class="soft">{@render children?.()}</p>
    {/if}
  </Section>
{/if}

<style>
  tr > * {
    padding-block: 6px;
    vertical-align: baseline;
  }
</style>
