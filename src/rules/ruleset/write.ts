import { Document, isMap, isScalar, visit } from 'yaml'
import { z } from 'zod'
import { withoutDefaults } from './defaults.ts'
import { rulesetSchema, type Ruleset } from './schema.ts'

export const SCHEMA_FILE = 'ruleset.schema.json'

/** A ruleset as YAML, which `parseRuleset` reads back as the same. */
export function writeRuleset(rules: Ruleset): string {
  const document = new Document(withoutDefaults(rulesetSchema, rules), {
    aliasDuplicateObjects: false,
  })
  document.commentBefore = ` yaml-language-server: $schema=${SCHEMA_FILE}`
  // What is short goes on one line, as a row of a table does.
  visit(document, {
    Collection(_, node, path) {
      const isRow = isMap(node) ? path.length > 3 : node.items.every(isScalar)
      if (isRow && JSON.stringify(node).length < (isMap(node) ? 85 : 200)) node.flow = true
    },
  })
  if (isMap(document.contents)) {
    for (const { key, value } of document.contents.items) {
      if (isScalar(key) && !isScalar(value)) key.spaceBefore = true
    }
  }
  return document.toString({ lineWidth: 100 })
}

/** The format as a JSON Schema, with which an editor completes keys and marks faults. */
export function rulesetJsonSchema(): string {
  const schema = z.toJSONSchema(rulesetSchema, { io: 'input', target: 'draft-7' })
  // An editor's regular expressions may not know Unicode classes, so the app alone checks those.
  const portable = (key: string, value: unknown): unknown =>
    key === 'pattern' && String(value).includes('\\p{') ? undefined : value
  return `${JSON.stringify({ title: 'Hoardbook ruleset', ...schema }, portable, 2)}\n`
}
