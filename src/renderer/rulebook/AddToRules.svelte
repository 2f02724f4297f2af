<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import type { Extensible } from '../../rules/advancement/questions.ts'
  import { live } from '../backend/live.svelte.ts'
  import Button from '../ui/Button.svelte'
  import ClassDialog from './forms/ClassDialog.svelte'
  import OptionDialog from './forms/OptionDialog.svelte'
  import SkillDialog from './forms/SkillDialog.svelte'

  interface Props {
    what: Extensible | 'class'
    /** The reopened level or opening, if any. The addition is backdated to its rules. */
    eventId?: number | null
    onadded?: (id: string) => unknown
  }

  let { what, eventId, onadded }: Props = $props()

  let open = $state(false)
  const rules = live('rules.get', () => (open ? {} : undefined))
  const label = $derived(
    what === 'class'
      ? 'Add a class'
      : what === 'skills'
        ? 'Add a skill or category'
        : 'Add your own',
  )
  const dialog = $derived({
    from: eventId ? { eventId } : ('now' as const),
    onsaved: onadded,
    onclose: () => (open = false),
  })
</script>

{#if typeof what === 'string' || what.lists.length > 0}
  <Button small variant="quiet" icon={Plus} onclick={() => (open = true)}>{label}</Button>
{/if}

{#if open && rules.value}
  {#if what === 'class'}
    <ClassDialog rules={rules.value} {...dialog} />
  {:else if what === 'skills'}
    <SkillDialog rules={rules.value} {...dialog} />
  {:else}
    <OptionDialog rules={rules.value} listIds={what.lists} {...dialog} />
  {/if}
{/if}
