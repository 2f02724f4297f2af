// Which files were imported before. A path alone does not say: it changes with the folder that is
// chosen, and when a note is moved.
import { contentIn, nameIn } from '../../../campaign/imports/fingerprints.ts'
import type { ImportedProse } from '../../../campaign/imports/setting.ts'
import { nameKey } from '../../../markdown/links.ts'
import type { ImportContext } from '../planning.ts'
import { choiceFor } from '../row-choices.ts'
import type { Page } from './pages.ts'
import { sessionTitleOf } from './sessions.ts'

type Likeness = 'path' | 'text' | 'title'
type Keys = Record<Likeness, string>

/** Surest first. Only a file that is alike in two ways, one of them its text, is taken as known. */
const LIKENESSES: Likeness[][] = [
  ['path', 'text'],
  ['title', 'text'],
  ['path'],
  ['text'],
  ['title'],
]

function keysOf(fingerprint: string, title: string): Keys {
  return { path: nameIn(fingerprint), text: contentIn(fingerprint), title: nameKey(title) }
}

function isWithin(outer: string, inner: string): boolean {
  return inner === '' || `/${nameKey(outer)}`.endsWith(`/${nameKey(inner)}`)
}

/** Pairs each page with what it was imported as, each of those once. */
function pair(imported: ImportedProse[], pages: Page[]): Map<Page, [ImportedProse, Likeness[]]> {
  const pairs = new Map<Page, [ImportedProse, Likeness[]]>()
  const unpaired = new Set(imported)
  for (const likeness of LIKENESSES) {
    if (unpaired.size === 0) break
    const keyOf = (keys: Keys): string => likeness.map((way) => keys[way]).join()
    const alike = Map.groupBy(unpaired, (one) => keyOf(keysOf(one.fingerprint, one.title)))
    const isSameVault = pairs.size > 0
    const isPlausible = (page: Page, { folder }: ImportedProse): boolean => {
      if (likeness.join() === 'text') return page.body.trim() !== ''
      if (likeness.join() !== 'title' || isSameVault) return true
      return isWithin(folder, page.folder) || isWithin(page.folder, folder)
    }
    for (const page of pages.filter((one) => !pairs.has(one))) {
      const under = (title: string): ImportedProse[] =>
        alike.get(keyOf(keysOf(page.fingerprint, title))) ?? []
      const earlier = [
        ...under(page.title),
        ...under(sessionTitleOf(page)).filter(({ number }) => number !== null),
      ].find((one) => unpaired.has(one) && isPlausible(page, one))
      if (!earlier) continue
      unpaired.delete(earlier)
      pairs.set(page, [earlier, likeness])
    }
  }
  return pairs
}

function nameOf({ number, folder, title }: ImportedProse): string {
  return number === null ? `“${title}”${folder && ` in ${folder}`}` : `session ${number}`
}

/** Gives each page what it was imported as, and a doubt where that is not sure. */
export function findEarlier(context: ImportContext, part: string, pages: Page[]): void {
  for (const [page, [earlier, likeness]] of pair(context.proseImported, pages)) {
    const isKnown = likeness.length > 1
    // One that is still where this would go is refused later, as any note of that name would be.
    const isInTheWay =
      earlier.number === null
        ? nameKey(`${earlier.folder}/${earlier.title}`) === nameKey(`${page.folder}/${page.title}`)
        : likeness.includes('path')
    if (isKnown) page.fingerprint = earlier.fingerprint
    else if (!isInTheWay) {
      page.doubt = likeness.includes('text')
        ? `It has the text of ${nameOf(earlier)}, which is here already.`
        : `It may be an edited copy of ${nameOf(earlier)}, which is here already.`
      if (choiceFor(context.choices, part, page.path).add) continue
    }
    page.earlier = earlier
  }
}
