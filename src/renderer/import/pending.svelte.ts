import { overlay } from '../navigation/overlay.svelte.ts'
import { go } from '../navigation/router.svelte.ts'
import type { Href } from '../ui/types.ts'
import type { Picked } from './picking.ts'

/** Files that were dropped or chosen, held until the screen that takes them mounts. */
class PendingImport {
  files = $state.raw<Promise<Picked[]>>()
  /** One that is to be restored as a campaign of its own. */
  archive = $state.raw<File>()
}

export const pending = new PendingImport()

export function queueImport(files: Picked[] | Promise<Picked[]>): void {
  pending.files = Promise.resolve(files)
  go('#/import')
}

export function restoreArchive(file?: File): void {
  pending.archive = file
  overlay.shown = 'restore-archive'
}

let awaitsCampaign = false

/** With no campaign open, an import begins by making one. */
export function importIntoNewCampaign(): void {
  awaitsCampaign = true
  overlay.shown = 'new-campaign'
}

/** Where a campaign that has just been opened starts. */
export function startHref(): Href {
  const href = awaitsCampaign ? '#/import' : '#/'
  awaitsCampaign = false
  return href
}
