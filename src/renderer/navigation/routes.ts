/** The ids that a path gives a pattern's parameters, if it fits the pattern. */
export function idsIn(path: string, pattern: string): Record<string, number> | undefined {
  const match = new RegExp(`^${pattern.replace(/:(\w+)/g, '(?<$1>\\d+)')}/?$`).exec(path)
  if (!match) return undefined
  return Object.fromEntries(
    Object.entries(match.groups ?? {}).map(([name, id]) => [name, Number(id)]),
  )
}

export function isWithin(path: string, section: string): boolean {
  return path === section || path.startsWith(`${section}/`)
}
