import { posix } from 'node:path'

const keyOf = (path: string): string =>
  path
    .normalize()
    .toLowerCase()
    .replace(/\.(md|markdown|mdown)$/, '')

/** How many folders may be missing above what was chosen, when that is only part of a vault. */
const MOST_FOLDERS_ABOVE = 2

/** Returns a function that finds the file that a link points to, by Obsidian's rules. */
export function linkResolver<File extends { path: string }>(
  files: File[],
): (target: string, from: string) => File | undefined {
  const keyed = files.map((file) => ({ file, parts: keyOf(file.path).split('/') }))
  const byPath = new Map(keyed.map(({ file, parts }) => [parts.join('/'), file]))
  const byEnding = new Map<string, File>()
  const namesakes = new Set<string>()
  for (const { file, parts } of keyed.sort((a, b) => a.parts.length - b.parts.length)) {
    for (const n of parts.keys()) {
      const ending = parts.slice(n).join('/')
      if (byEnding.has(ending)) namesakes.add(ending)
      else byEnding.set(ending, file)
    }
  }
  return (target, from) => {
    const key = keyOf(target.replaceAll('\\', '/'))
    // Most links are a bare name that only one file has.
    if (!namesakes.has(key) && !key.includes('/')) return byEnding.get(key)
    const beside = key.startsWith('/')
      ? undefined
      : byPath.get(posix.join(posix.dirname(keyOf(from)), key))
    const parts = key.split('/').filter((part) => !/^\.{0,2}$/.test(part))
    let found = beside ?? byEnding.get(parts.join('/'))
    for (let n = 1; n <= MOST_FOLDERS_ABOVE; n++) found ??= byPath.get(parts.slice(n).join('/'))
    return found
  }
}
