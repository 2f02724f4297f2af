<script lang="ts">
  import { live } from '../backend/live.svelte.ts'
  import { advanceHref } from '../links/calendar.ts'
  import Button from '../ui/Button.svelte'
  import Section from '../ui/Section.svelte'
  import Agenda from './Agenda.svelte'

  const agenda = live('calendar.agenda')
</script>

{#if agenda.value}
  {const { today, coming } = $derived(agenda.value)}
  <Section title="In the world">
    <div class="row spread">
      <h3>{today.text}</h3>
      <Button small href={advanceHref()}>Advance…</Button>
    </div>
    {#if coming.length > 0}<Agenda {coming} />{:else}<p class="soft">Nothing falls due.</p>{/if}
  </Section>
{/if}
