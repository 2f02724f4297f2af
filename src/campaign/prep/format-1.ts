import { partsOf } from '../../rules/lines/foes/parts.ts'
import { readFoe } from '../../rules/lines/foes/read.ts'
import { quoted } from '../../rules/lines/names.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'

/** Format 1 kept a planned line as "2 name, figures", in which the name could be any words. */
export function fromFormat1(rules: Ruleset, line: string): string {
  const { figuresAt = line.length } = partsOf(line)
  const [, count = '1', name = ''] =
    /^(?:(\d+) )?(.*?)(?:, )?$/.exec(line.slice(0, figuresAt)) ?? []
  const start = /^\d+x "/.test(line) ? line.slice(0, figuresAt) : `${count}x ${quoted(name)}, `
  const marked = start + line.slice(figuresAt)
  const reading = readFoe(rules, marked)
  return reading.sure ? marked : (reading.readings[0] ?? marked)
}
