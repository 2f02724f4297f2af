import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parseRuleset } from '../../../src/rules/ruleset/parse.ts'
import { rulesetJsonSchema, writeRuleset } from '../../../src/rules/ruleset/write.ts'
import { bx, cosmic, guild, houseRuled, oswr, srd5e } from '../../support/rulesets.ts'

test.each([oswr, guild, cosmic, bx, srd5e].map((rules) => [rules.name, rules]))(
  '%s reads back as it was written',
  (_, rules) => expect(parseRuleset(writeRuleset(rules), 'out.yaml')).toEqual(rules),
)

test.each(['No', '1e3', 'null', '# 1: [a, b]', '*star', '<<', '影 “x”', '1,500', '- a\nb'])(
  'the name %j stays text',
  (name) => {
    const rules = houseRuled(guild, ({ classes: [blade] }) => {
      blade.name = name
      blade.proficiencies = { [`${name}.`]: [name, name] }
    })
    expect(parseRuleset(writeRuleset(rules), 'out.yaml')).toEqual(rules)
  },
)

test('defaults go unsaid, and a row is one line', () => {
  const yaml = writeRuleset(oswr)
  expect(yaml).toContain('\n    - { id: gp, name: gold, worth: 1 }\n')
  expect(yaml).not.toMatch(/archived|rounding|\[\]|\{\}|&\w/)
})

test('the committed JSON Schema is current (npm run schema)', () => {
  const file = new URL('../../../resources/ruleset.schema.json', import.meta.url)
  expect(readFileSync(file, 'utf8')).toBe(rulesetJsonSchema())
})
