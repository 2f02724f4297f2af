import type { Href } from '../ui/types.ts'

export const CREDITS_HREF: Href = '#/credits'
