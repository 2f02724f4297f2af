<script lang="ts">
  import type { SessionView } from '../../campaign/sessions/view.ts'
  import { sessionName } from '../../wording/sessions.ts'
  import { act } from '../backend/act.ts'
  import { sessionHref } from '../links/sessions.ts'
  import Button from '../ui/Button.svelte'
  import Menu from '../ui/Menu.svelte'
  import Notice from '../ui/Notice.svelte'

  let { session }: { session: SessionView } = $props()

  const { id, continues, couldContinue } = $derived(session)
  const shown = $derived(continues ?? couldContinue[0])

  function carryOn(continuesId: number | null): Promise<unknown> {
    return act('sessions.continue', { id, continuesId })
  }
</script>

{#if shown}
  <Notice>
    {continues ? 'Continues the expedition of' : 'A party is still out after'}
    <a href={sessionHref(shown)}>session {shown.number}</a>.
    {#snippet actions()}
      <Menu
        label="Expedition"
        items={[
          ...couldContinue.map((earlier) => ({
            label: `Continue ${sessionName(earlier)}`,
            action: () => carryOn(earlier.id),
          })),
          continues !== null && { label: 'Start a new expedition', action: () => carryOn(null) },
        ]}
      >
        {#snippet trigger(props)}
          <Button {...props} small>{continues ? 'Change' : 'Continue it'}</Button>
        {/snippet}
      </Menu>
    {/snippet}
  </Notice>
{/if}
