<script lang="ts">
  import { pictureAddress } from './pictures.ts'

  let { name, label }: { name: string; label: string } = $props()
</script>

{#await pictureAddress(name) then src}
  {#if src}
    <img class="markdown-image" {src} alt={label} />
  {:else}
    <span class="markdown-picture" title="This picture is not in the campaign">{label}</span>
  {/if}
{/await}
