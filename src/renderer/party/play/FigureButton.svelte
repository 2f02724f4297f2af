<script lang="ts">
  import type { Figure } from '../../../rules/figures/figure.ts'
  import Explained from '../../corrections/why/Explained.svelte'
  import Overrule from './Overrule.svelte'
  import Reasons from './Reasons.svelte'

  /** A figure of a sheet, which opens its lines and the way to overrule it. */
  interface Props {
    characterId: number
    figure: Figure
    /** Where the figure's own is not enough, as for a save that is called "STR". */
    label?: string
  }

  let { characterId, figure, label }: Props = $props()

  const { text, overruled } = $derived(figure)
</script>

<Explained label="{label ?? figure.label} {text}{overruled ? ' (overruled)' : ''}">
  <span class={{ overruled }}>{text}</span>
  {#snippet lines()}<Reasons lines={figure.lines} />{/snippet}
  {#snippet footer()}<Overrule {characterId} {figure} />{/snippet}
</Explained>

<style>
  span {
    white-space: nowrap;
  }
  .overruled {
    color: var(--secret);
  }
  .overruled::after {
    content: '*';
  }
</style>
