<script lang="ts">
  import { live } from '../backend/live.svelte.ts'
  import type { RoleDraft } from '../characters/member.ts'
  import SelectField from '../ui/SelectField.svelte'
  import { inRosterOrder } from './roster/sorting.ts'

  /** `id` is the character being edited. A new character has none. */
  let { post = $bindable(), id }: { post: RoleDraft; id?: number } = $props()

  const rules = live('party.creationRules')
  const party = live('party.list')
  const employers = $derived(
    inRosterOrder(party.value ?? [])
      .filter((member) => member.id !== id)
      .filter((m) => m.id === post.employerId || (m.role === 'pc' && m.status !== 'dead'))
      .map((member) => ({ value: member.id, label: member.name })),
  )

  function appoint(role: string): void {
    post.role = role === 'pc' ? 'pc' : 'retainer'
    post.apprentice = role === 'apprentice'
    if (post.apprentice) post.employerId ??= employers[0]?.value ?? null
  }
</script>

<SelectField
  label="Role"
  options={[
    { value: 'pc', label: 'PC' },
    { value: 'retainer', label: 'Retainer' },
    ...(rules.value?.apprentices || post.apprentice
      ? [{ value: 'apprentice', label: 'Apprentice' }]
      : []),
  ]}
  bind:value={() => (post.apprentice ? 'apprentice' : post.role), appoint}
/>
{#if post.role === 'retainer'}
  <SelectField
    label={post.apprentice ? 'Apprenticed to' : 'Employer'}
    name="employerId"
    options={post.apprentice ? employers : [{ value: null, label: 'The party' }, ...employers]}
    bind:value={post.employerId}
  />
{/if}
