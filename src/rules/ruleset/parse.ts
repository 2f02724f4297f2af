import { checkRuleset } from './check.ts'
import { mistakesIn } from './mistakes.ts'
import type { Ruleset } from './schema.ts'
import { parseYamlFile, type YamlFormat } from './yaml-file.ts'

export const RULESET_FILE: YamlFormat<Ruleset> = {
  noun: 'ruleset',
  // Some twenty times the longest that is shipped.
  longest: 250_000,
  check(written) {
    const checked = checkRuleset(written)
    return 'rules' in checked
      ? { value: checked.rules, faults: mistakesIn(checked.rules) }
      : checked
  },
}

/** Reads a ruleset, or refuses it with the line and cause of every fault. */
export function parseRuleset(text: string, fileName: string): Ruleset {
  return parseYamlFile(text, fileName, RULESET_FILE)
}
