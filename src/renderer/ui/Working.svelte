<!-- What long work is doing, and how far it has come. -->
<script lang="ts">
  import { figure } from '../../wording/words.ts'
  import ProgressBar from './ProgressBar.svelte'

  /** `of` is 0 where the work cannot be counted. */
  let { doing, done = 0, of = 0 }: { doing: string; done?: number; of?: number } = $props()
</script>

<div class="working stack">
  <p class="small soft">
    <span role="status">{doing}</span>{of > 0 ? `: ${figure(done)} of ${figure(of)}` : '…'}
  </p>
  <div class={{ uncounted: of === 0 }}>
    <ProgressBar label={doing} held={0} gained={done} max={of} />
  </div>
</div>

<style>
  .working {
    --gap: var(--space-2);
    font-variant-numeric: tabular-nums;
  }
  @media (prefers-reduced-motion: no-preference) {
    .uncounted {
      animation: pulse 0.7s infinite alternate;
    }
  }
  @keyframes pulse {
    to {
      opacity: 0.3;
    }
  }
</style>
