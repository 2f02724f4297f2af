import type { Grouping } from '../../campaign/notes/outline.ts'

class Shelf {
  by = $state<Grouping>('folder')
  filter = $state('')
  opened = $state<Record<string, boolean>>({})
  scrolled = 0
}

/** How the notes are being looked through. It outlives the screen, so that no place is lost. */
export const shelf = new Shelf()
