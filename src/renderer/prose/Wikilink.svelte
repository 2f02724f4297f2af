<script lang="ts">
  import type { Wikilink } from '../../markdown/wikilinks.ts'
  import { follow, linkLook, linksAround } from './destinations.svelte.ts'

  let { link }: { link: Pick<Wikilink, 'target' | 'heading' | 'label'> } = $props()

  const { targets, destinations } = linksAround()
  $effect(() => void targets.add(link.target))

  function onclick(event: MouseEvent): void {
    event.preventDefault()
    follow(link)
  }
</script>

<a href="#/notes" {...linkLook(link, destinations().get(link.target))} {onclick}>{link.label}</a>
