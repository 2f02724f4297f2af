<script lang="ts">
  import type { Member } from './member.ts'

  /** `named` says that the words beside it already tell the colour. */
  let { colour, named }: { colour: Member['colour']; named?: boolean } = $props()
</script>

{#if colour}
  {const label = $derived(`${colour.label}: ${colour.text}`)}
  <span
    role="img"
    aria-label={label}
    aria-hidden={named}
    title={label}
    style:background={colour.css}
  ></span>
{/if}

<style>
  span {
    display: inline-block;
    width: 12px;
    height: 15px;
    margin-right: 6px;
    border: 1px solid var(--line-strong);
    border-radius: 6px 6px 1px 1px;
    vertical-align: -1px;
  }
  [aria-hidden='true'] {
    margin-inline: 4px 2px;
  }
</style>
