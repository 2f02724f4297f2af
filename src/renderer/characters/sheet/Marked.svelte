<script lang="ts">
  import type { MarkedFact } from './changes.ts'

  let { text, changed, was }: Omit<MarkedFact, 'label'> = $props()
</script>

{#if was}<del class="soft"><span class="visually-hidden">was&nbsp;</span>{was}</del>{/if}
{#if changed}<ins><span class="visually-hidden">now&nbsp;</span>{text}</ins>{:else}{text}{/if}

<style>
  del {
    font: var(--text-sm) var(--font-ui);
  }
  ins {
    padding-inline: 3px;
    border-radius: 3px;
    background: var(--good-wash);
    color: var(--good);
    font-weight: 600;
    text-decoration: none;
    box-decoration-break: clone;
  }
  span {
    left: 0;
  }
</style>
