<script lang="ts">
  import { go, route } from '../../navigation/router.svelte.ts'
  import Button from '../../ui/Button.svelte'
  import Section from '../../ui/Section.svelte'
  import Table from '../../ui/Table.svelte'
  import type { Book } from '../amending.ts'
  import SettingDialog from '../forms/SettingDialog.svelte'
  import SettingValue from './SettingValue.svelte'

  let { book }: { book: Book } = $props()

  const setting = $derived(book.settings.find(({ id }) => id === route.query('change')))

  function edit(id?: string): void {
    go(`#/rules?tab=house${id ? `&change=${id}` : ''}`, { replace: true })
  }
</script>

{#each Map.groupBy(book.settings, ({ group }) => group) as [title, settings] (title)}
  <Section {title}>
    <Table label={title}>
      {#each settings as each (each.id)}
        <tr>
          <th scope="row">{each.label}</th>
          <td><SettingValue setting={each} /></td>
          <td class="actions">
            <Button
              small
              variant="quiet"
              aria-label="Change: {each.label}"
              onclick={() => edit(each.id)}
            >
              Change
            </Button>
          </td>
        </tr>
      {/each}
    </Table>
  </Section>
{/each}

{#if setting}{#key setting.id}<SettingDialog {setting} onclose={() => edit()} />{/key}{/if}

<style>
  th {
    width: 48%;
    font-weight: 400;
  }
</style>
