<script lang="ts">
  import type { Input } from '../../../api/table.ts'
  import { figure } from '../../../wording/words.ts'
  import Explained from './Explained.svelte'
  import FigureLines from './FigureLines.svelte'

  /** A character's figure, which opens the lines that made it. */
  interface Props extends Input<'why.figure'> {
    value: number
    /** The game's word for it, where the figure is not a level. */
    unit?: string
  }

  let { value, unit = 'XP', ...question }: Props = $props()

  const number = $derived(figure(value))
</script>

<Explained label={question.figure === 'level' ? `level ${number}` : `${number} ${unit}`}>
  {number}
  {#snippet lines()}<FigureLines {question} />{/snippet}
</Explained>
