import type { Href } from '../ui/types.ts'

export const BACKUPS_HREF: Href = '#/history?tab=backups'
