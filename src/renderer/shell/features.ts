import { registry } from '../extensions/registry.ts'
import type { InlineWidget, PaletteSource, Panel, Screen } from '../extensions/types.ts'
import { idsIn } from '../navigation/routes.ts'

const screens = Object.values(
  import.meta.glob<Screen[]>('../*/screens.ts', { import: 'default', eager: true }),
).flat()

export const sections = screens
  .flatMap(({ path, sidebar }) => (sidebar ? [{ path, group: 'top', ...sidebar }] : []))
  .sort((a, b) => a.order - b.order)

export const paletteSources = Object.values(
  import.meta.glob<PaletteSource>('../*/palette.ts', { import: 'default', eager: true }),
)

registry.panels = Object.values(
  import.meta.glob<Panel[]>('../*/panels.ts', { import: 'default', eager: true }),
).flat()

registry.inlineWidgets = Object.values(
  import.meta.glob<InlineWidget>('../*/inline.ts', { import: 'default', eager: true }),
)

export function screenAt(path: string): Screen | undefined {
  return screens.find((screen) => idsIn(path, screen.path))
}
