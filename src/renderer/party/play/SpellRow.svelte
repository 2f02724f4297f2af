<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus'
  import Plus from '@lucide/svelte/icons/plus'
  import X from '@lucide/svelte/icons/x'
  import { act } from '../../backend/act.ts'
  import { offerUndo } from '../../backend/undo.ts'
  import Carded from '../../cards/Carded.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import Pips from './Pips.svelte'
  import type { Caster, Spell } from './spell-words.ts'

  interface Props {
    characterId: number
    spell: Spell
    prepares: Caster['prepares']
  }

  let { characterId, spell, prepares }: Props = $props()

  const { classId, name, tier, prepared, used, taughtBy, range, duration, dice } = $derived(spell)
  const which = $derived({ characterId, classId, name })
  const isReady = $derived(prepares === 'nothing' || tier === 0 || prepared > 0)

  const prepare = (prepared: number): unknown => act('spells.prepare', { ...which, prepared })

  async function forget(): Promise<void> {
    if (await act('spells.forget', which)) await offerUndo()
  }
</script>

<tr class={{ isReady }}>
  <td class="tier soft">{tier === 0 ? 'Cantrip' : tier}</td>
  <th scope="row">
    <span class="name"><Carded of="spells" {name} /></span>
    <span class="about small soft">{[range, duration, dice].filter(Boolean).join(' · ')}</span>
  </th>
  {#if prepares !== 'nothing'}
    <td class="prepared">
      {#if prepares === 'slots'}
        <div class="row" style:--gap="0">
          <Pips
            label={name}
            count={prepared}
            ticked={used}
            onchange={(used) => act('spells.prepare', { ...which, used })}
          />
          <span class="row" style:--gap="0" data-repeats>
            <IconButton
              icon={Minus}
              label="Prepare {name} once less"
              disabled={prepared === 0}
              onclick={() => prepare(prepared - 1)}
            />
            <IconButton icon={Plus} label="Prepare {name}" onclick={() => prepare(prepared + 1)} />
          </span>
        </div>
      {:else if tier > 0}
        <div class="row">
          <Checkbox
            label="{name} is prepared"
            hideLabel
            checked={prepared > 0}
            onchange={(checked) => prepare(Number(checked))}
          />
        </div>
      {/if}
    </td>
  {/if}
  <td class="actions">
    {#if !taughtBy}<IconButton icon={X} label="Remove {name}" onclick={forget} />{/if}
  </td>
</tr>

<style>
  .tier,
  .prepared {
    width: 0;
    white-space: nowrap;
  }
  .tier {
    padding-right: 0;
  }
  .prepared .row {
    justify-content: end;
  }
  .prepared :global(.wrap) {
    flex-wrap: nowrap;
  }
  th,
  .about {
    font-weight: 400;
  }
  .name {
    margin-right: var(--space-1);
  }
  .isReady .name {
    font-weight: 600;
  }
  @container (width < 600px) {
    .about {
      display: block;
    }
  }
</style>
