import type { PaletteSource } from './entries.ts'
import { idsIn, type Screen } from './routes.ts'

const screens = Object.values(
  import.meta.glob<Screen[]>('../*/screens.ts', { import: 'default', eager: true }),
).flat()

export const sections = screens
  .flatMap(({ path, sidebar }) => (sidebar ? [{ path, group: 'top', ...sidebar }] : []))
  .sort((a, b) => a.order - b.order)

export const paletteSources = Object.values(
  import.meta.glob<PaletteSource>('../*/palette.ts', { import: 'default', eager: true }),
)

export function screenAt(path: string): Screen | undefined {
  return screens.find((screen) => idsIn(path, screen.path))
}
