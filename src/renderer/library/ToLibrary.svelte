<script lang="ts">
  import { onMount } from 'svelte'
  import { entryHref, libraryHref } from '../links/library.ts'
  import { go, route } from '../navigation/router.svelte.ts'

  // The bestiary's addresses lead to the Library's monsters.
  onMount(() => {
    const id = Number(route.query('monster'))
    go(id ? entryHref({ kind: 'monsters', id }) : libraryHref('monsters'), { replace: true })
  })
</script>
