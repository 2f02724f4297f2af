<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import type { JobView } from '../../campaign/downtime/view.ts'
  import { act } from '../backend/act.ts'
  import { offerUndo } from '../backend/undo.ts'
  import { characterHref } from '../links/party.ts'
  import Button from '../ui/Button.svelte'
  import Menu from '../ui/Menu.svelte'
  import ProgressBar from '../ui/ProgressBar.svelte'
  import Tag from '../ui/Tag.svelte'

  interface Props {
    job: JobView
    onroll: () => void
    /** Absent in a campaign that keeps no calendar. */
    ondate?: () => void
  }

  let { job, onroll, ondate }: Props = $props()

  const { id, characterId, who, title, state, days, daysDone, start, due, cost, check, retry } =
    $derived(job)
  const OUTCOMES: Partial<Record<JobView['state'], string>> = {
    done: 'Done',
    failed: 'Failed',
    abandoned: 'Given up',
  }
  const outcome = $derived(OUTCOMES[state])

  async function run(action: 'retry' | 'finish' | 'abandon' | 'reopen' | 'remove'): Promise<void> {
    if (await act(`downtime.${action}`, { id })) offerUndo()
  }
</script>

<tr>
  <td class="what">
    <a href={characterHref({ id: characterId })}>{who}</a> · {title}
    <p class="soft small">
      {[cost, check, state === 'to-retry' && retry && `Another try takes ${retry}`]
        .filter(Boolean)
        .join(' · ')}
    </p>
  </td>
  <td class="state">
    {#if outcome}
      <Tag tone={state === 'done' ? 'good' : undefined}>{outcome}</Tag>
      <span class="soft small">{due?.short}</span>
    {:else if state === 'to-roll'}
      <Button small variant="primary" icon={Dices} onclick={onroll}>Roll the check</Button>
    {:else if state === 'to-retry'}
      <div class="row">
        <Tag tone="danger">Failed</Tag>
        {#if retry}<Button small onclick={() => run('retry')}>Try again</Button>{/if}
      </div>
    {:else if !due}
      <p class="small">Under way</p>
    {:else}
      <p class="small">{state === 'waiting' ? `Begins ${start?.short}` : `Until ${due.short}`}</p>
      <ProgressBar label="Days done" held={daysDone} max={days} />
    {/if}
  </td>
  <td class="actions">
    <Menu
      label="More for {who}’s {title}"
      items={[
        ondate !== undefined && { label: 'Change the dates', action: ondate },
        (outcome !== undefined || state === 'to-retry') && {
          label: outcome ? 'Reopen' : 'Take back the check',
          action: () => run('reopen'),
        },
        !outcome && { label: 'Mark as done now', action: () => run('finish') },
        !outcome && { label: 'Give it up, with no refund', action: () => run('abandon') },
        { label: 'Delete, and refund', danger: true, action: () => run('remove') },
      ]}
    />
  </td>
</tr>

<style>
  td.what {
    padding-block: 6px;
  }
  .state {
    width: 160px;
  }
  .state p {
    margin-bottom: 3px;
  }
</style>
