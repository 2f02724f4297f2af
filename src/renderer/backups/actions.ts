import { act } from '../backend/act.ts'
import { call } from '../backend/call.svelte.ts'
import { saveDrafts } from '../backend/drafts.svelte.ts'
import { toast } from '../toasts/toasts.svelte.ts'

export async function saveCopy({ open = false } = {}): Promise<void> {
  await saveDrafts()
  const path = (await act('campaign.saveCopy', { open }))?.value.path
  if (path) toast(open ? `You are now working in ${path}` : `Saved a copy as ${path}`)
}

export async function backUpNow(): Promise<void> {
  await saveDrafts()
  if (await act('backups.create')) toast('Backed up.')
}

/** It throws `CallFailed`. */
export async function restore(by: 'backups.restore' | 'app.recover', id: string): Promise<void> {
  const { path } = await call(by, { id })
  if (path) toast(`Restored. You are now working in ${path}`)
}
