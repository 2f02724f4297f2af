import type { InlineWidget, Panel } from './types.ts'

/**
 * What features add to folders that cannot import them. `shell/features.ts` fills it before
 * anything is drawn.
 */
export const registry: { panels: Panel[]; inlineWidgets: InlineWidget[] } = {
  panels: [],
  inlineWidgets: [],
}
