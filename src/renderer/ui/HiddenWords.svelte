<script lang="ts">
  import { secretPassages } from '../../markdown/passages.ts'

  /** Says what players will not read of a plain field, which cannot tint it as the editor does. */
  let { text }: { text: string } = $props()

  const passages = $derived(secretPassages(text))
  const words = $derived(passages.map(({ from, to }) => text.slice(from, to)).join(' · '))
</script>

{#if words}
  <span role="note" class="small">
    GM only{passages.at(-1)?.isUnclear ? ' to the end, as the marks do not pair up' : ''}: {words}
  </span>
{/if}

<style>
  span {
    display: block;
    color: var(--secret);
    font-family: var(--font-ui);
    font-weight: normal;
    letter-spacing: normal;
    overflow-wrap: anywhere;
  }
</style>
