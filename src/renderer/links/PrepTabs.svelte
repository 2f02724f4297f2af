<script lang="ts">
  const TABS = { '/prep': 'Plan', '/prep/tables': 'Tables' }

  let { current }: { current: keyof typeof TABS } = $props()
</script>

<nav class="row" aria-label="Prep">
  {#each Object.entries(TABS) as [path, label] (path)}
    <a href="#{path}" aria-current={path === current ? 'page' : undefined}>{label}</a>
  {/each}
</nav>

<style>
  nav {
    gap: var(--space-4);
    margin: -4px 0 var(--space-2);
  }
  a {
    min-width: 24px;
    padding-block: 3px;
    border-bottom: 2px solid transparent;
    color: inherit;
    font-weight: 500;
    text-decoration: none;
  }
  a:hover,
  a[aria-current] {
    color: var(--ink);
  }
  a[aria-current] {
    border-color: var(--accent);
  }
</style>
