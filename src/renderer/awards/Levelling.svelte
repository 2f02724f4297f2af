<script lang="ts">
  import type { SharerView } from '../../campaign/awards/sharer.ts'
  import { act } from '../backend/act.ts'
  import Checkbox from '../ui/Checkbox.svelte'

  /** Whether someone levels for a milestone, which is whether they have a share in it. */
  let { sharer, sessionId }: { sharer: SharerView; sessionId: number } = $props()

  let levels = $derived(sharer.milestones > 0)

  async function name(wanted: boolean): Promise<void> {
    const xp = wanted === (sharer.xpShare.usual !== '0') ? null : Number(wanted)
    if (!(await act('awards.setShare', { sessionId, characterId: sharer.id, xp }))) levels = !wanted
  }
</script>

<Checkbox label="{sharer.name} levels" hideLabel bind:checked={levels} onchange={name} />
