// The GM's own entries as a YAML file, which takes them to another campaign.
import { Document, isScalar, visit } from 'yaml'
import { z } from 'zod'
import { faultsOf, type Fault } from '../ruleset/check.ts'
import { withoutDefaults } from '../ruleset/defaults.ts'
import { shapeWords } from '../ruleset/shape-words.ts'
import { parseYamlFile } from '../ruleset/yaml-file.ts'
import { keyOfName } from './catalogue.ts'
import { ENTRY_KINDS, ENTRY_SCHEMAS, monsterNotes } from './schema.ts'

const MOST_OF_A_KIND = 50_000

const listOf = <Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> =>
  z.array(item).max(MOST_OF_A_KIND).default([])

const libraryFile = z.strictObject({
  monsters: listOf(
    ENTRY_SCHEMAS.monsters.extend({
      rating: ENTRY_SCHEMAS.monsters.shape.rating.default(''),
      notes: monsterNotes.default(''),
    }),
  ),
  gear: listOf(ENTRY_SCHEMAS.gear),
  spells: listOf(ENTRY_SCHEMAS.spells),
  magic: listOf(ENTRY_SCHEMAS.magic),
})

export type LibraryFile = z.output<typeof libraryFile>

const NOT_A_LIBRARY = 'This is not a library, which has lists under monsters, gear, spells or magic'

const parse = (written: unknown): z.ZodSafeParseResult<LibraryFile> =>
  libraryFile.safeParse(written, { reportInput: true, error: shapeWords })

/**
 * "ac: 13" and "saves: +2" are numbers to YAML, and words here, which keep their sign. A key with
 * nothing after it is as if left out.
 */
function asMeant(document: Document, issues: z.core.$ZodIssue[]): unknown {
  for (const issue of issues) {
    const node = document.getIn(issue.path, true)
    if (!isScalar(node)) continue
    const wantsWords = issue.code === 'invalid_type' && issue.expected === 'string'
    if (wantsWords && typeof node.value === 'number') node.value = node.source
    if (node.value === null && typeof issue.path.at(-1) === 'string') document.deleteIn(issue.path)
  }
  return document.toJS({ maxAliasCount: -1 })
}

/** A bestiary may hold namesakes, but a sheet could use only the first of any others. */
function* namedTwice(file: LibraryFile): Generator<Fault> {
  for (const kind of ENTRY_KINDS.filter((one) => one !== 'monsters')) {
    const seen = new Set<string>()
    for (const [n, { name }] of file[kind].entries()) {
      if (seen.has(keyOfName(name)))
        yield { path: [kind, n, 'name'], message: `“${name}” is given twice. Rename or remove one` }
      seen.add(keyOfName(name))
    }
  }
}

/** Reads a library, or refuses it with the line and cause of every fault, its caller's too. */
export function parseLibrary(
  text: string,
  fileName: string,
  otherFaults: (file: LibraryFile) => Fault[],
): LibraryFile {
  return parseYamlFile(text, fileName, {
    noun: 'library',
    longest: 10_000_000,
    check(written, document) {
      if (!ENTRY_KINDS.some((kind) => kind in Object(written)))
        return { faults: [{ path: [], message: NOT_A_LIBRARY }] }
      const first = parse(written)
      const parsed = first.success ? first : parse(asMeant(document, first.error.issues))
      if (!parsed.success) return { faults: parsed.error.issues.flatMap(faultsOf) }
      return {
        value: parsed.data,
        faults: [...namedTwice(parsed.data), ...otherFaults(parsed.data)],
      }
    },
  })
}

/** Entries as YAML, which `parseLibrary` reads back as the same. */
export function writeLibrary(file: LibraryFile): string {
  const document = new Document(withoutDefaults(libraryFile, file), {
    aliasDuplicateObjects: false,
  })
  visit(document, {
    Seq(_, node) {
      node.flow = node.items.every(isScalar)
    },
  })
  return document.toString({ lineWidth: 100 })
}
