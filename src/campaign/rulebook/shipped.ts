import { Refusal } from '../../rules/refusal.ts'
import { parseRuleset } from '../../rules/ruleset/parse.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import { listed } from '../../wording/words.ts'

const files = import.meta.glob<string>('../../../resources/rulesets/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
})

const sources = new Map(
  Object.entries(files).map(([path, yaml]) => [path.replace(/^.*\/|\.yaml$/g, ''), yaml]),
)

export function shippedRuleset(id: string): Ruleset {
  const yaml = sources.get(id)
  if (yaml === undefined) {
    const known = listed([...sources.keys()], 'or')
    throw new Refusal('invalid', `There are no rules called "${id}". Choose ${known}.`, 'rules')
  }
  return parseRuleset(yaml, `${id}.yaml`)
}
