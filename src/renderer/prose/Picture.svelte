<script lang="ts">
  import { pictureAddress } from './pictures.ts'

  let { name, label, width }: { name: string; label: string; width?: number } = $props()
</script>

{#await pictureAddress(name) then src}
  {#if src}
    <img class="markdown-image" {src} alt={label} {width} />
  {:else}
    <span class="markdown-picture" title="This picture is not in the campaign">{label}</span>
  {/if}
{/await}
