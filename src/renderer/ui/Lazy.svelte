<script lang="ts" module>
  import type { Component, Snippet } from 'svelte'

  export type Load = () => Promise<{ default: Component<never> }>

  const loaded = new WeakMap<Load, Component>()

  export async function preload(load: Load): Promise<Component> {
    const component = loaded.get(load) ?? ((await load()).default as Component)
    loaded.set(load, component)
    return component
  }
</script>

<script lang="ts">
  /** A component whose code is fetched when first needed. From then on it is drawn at once. */
  let { load, props, failed }: { load: Load; props?: object; failed?: Snippet } = $props()
</script>

{#await loaded.get(load) ?? preload(load) then Loaded}
  <Loaded {...props} />
{:catch}
  {@render failed?.()}
{/await}
