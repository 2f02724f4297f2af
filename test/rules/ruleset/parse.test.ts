import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { checkRuleset } from '../../../src/rules/ruleset/check.ts'
import { parseRuleset } from '../../../src/rules/ruleset/parse.ts'
import { bx, cosmic, guild, oswr, srd5e } from '../../support/rulesets.ts'

const yaml = readFileSync(new URL('../../../resources/rulesets/oswr.yaml', import.meta.url), 'utf8')

test.each([
  ['a misspelt key', 'hitDie: 8', 'hitDice: 8', 'Unrecognized key'],
  ['a word for a number', 'fixedHp: 4', 'fixedHp: four', 'This should be a number'],
  [
    'an id that names nothing',
    'requires: [disguise]',
    'requires: [masks]',
    'No option has the id "masks"',
  ],
  ['an id used twice', 'id: elf', 'id: dwarf', 'The id "dwarf" is used twice'],
  ['a table that runs backwards', 'xp: 4500', 'xp: 450', 'Level 3 must need more XP than level 2'],
  ['a worthless coin', 'worth: 1/100', 'worth: 0', 'A coin must be worth more than 0'],
  ['a standard coin that is missing', 'standard: gp', 'standard: crown', 'Name a coin'],
])('%s is refused with its line and cause', (_, good, bad, cause) => {
  const line = yaml.slice(0, yaml.indexOf(good)).split('\n').length
  expect(() => parseRuleset(yaml.replace(good, bad), 'mine.yaml')).toThrow(
    new RegExp(`mine\\.yaml, line ${line}: .*${cause}`),
  )
})

test('every fault is reported at once', () => {
  const broken = yaml.replace('hitDie: 8', 'hitDie: 1').replace('hitDie: 4', 'hitDie: d4')
  expect(() => parseRuleset(broken, 'mine.yaml')).toThrow(
    /classes\.0\.hitDie.*\n.*classes\.3\.hitDie/,
  )
})

test('text that is not YAML is refused with its line', () => {
  expect(() => parseRuleset('id: mine\nname: [Mine\n', 'mine.yaml')).toThrow(
    /^mine\.yaml, line [23]: /,
  )
})

test.each([
  ['a key given twice', 'fixedHp: 4', 'hitDie: 6', '"hitDie" is given twice'],
  ['an alias of nothing', 'slots: *slots', 'slots: *slot', 'needs a whole &slot above it'],
  ['an alias of itself', 'atLevels: [3, 5', 'atLevels: &a [*a, 5', 'needs a whole &a'],
  ['a thousands comma in braces', '{ xp: 1500,', '{ xp: 1,500,', '1,500 .* Write 1500'],
  ['two thousands commas', '{ xp: 1500,', '{ xp: 1,500,000,', 'Write 1500000'],
  ['a thousands comma on a line', 'fixedHp: 4', 'fixedHp: 1,000', 'Write 1000'],
  ['a comma in a name', 'name: Elf,', 'name: Elf, wood,', 'Elf, wood .* quotation marks'],
  ['levels in other words', 'levels: even', 'levels: every', 'odd, even or a list of levels'],
  ['one level with no brackets', 'levels: even', 'levels: 4', 'odd, even or a list of levels'],
  ['a bare word for when', '{ levels: even }', 'even', 'as in { levels: even }'],
  ['an unknown kind of step', 'kind: hit-points', 'kind: hp', 'should be .*hit-points'],
  [
    'an option that needs itself',
    'requires: [disguise]',
    'requires: [master-of-disguise]',
    'Master of Disguise requires itself,',
  ],
  [
    'options that need each other',
    'name: Disguise }',
    'name: Disguise, requires: [master-of-disguise] }',
    'itself, by way of Master of Disguise',
  ],
  [
    'a class with no die to roll',
    '- id: fighter\n    name: Fighter\n    hitDie: 8',
    '- id: fighter\n    name: Fighter',
    'Fighter has no hit die for the step "hp"',
  ],
  ['a thousands comma in a list', '[3, 5, 7', '[3, 5,000, 7', 'Write 5000'],
  ['a missing key', '{ id: str, name: STR }', '{ id: str }', 'name: This is missing'],
  ['an average out of range', 'average: 0', 'average: 10', 'from -5 to 5'],
  ['a step with the id of the class page', 'id: ability\n', 'id: class\n', 'reserved'],
  [
    'an alternative that a step cannot have',
    'ruled: 2, house: 1',
    'ruled: 2, house: 0',
    'count: 0',
  ],
  [
    'an option that opens itself for ever',
    'name: Keen Senses, repeatable: true',
    'name: Keen Senses, repeatable: true, opens: [general]',
    'might never end',
  ],
])('%s is refused with its line and cause', (_, good, bad, cause) => {
  const line = yaml.slice(0, yaml.indexOf(good)).split('\n').length
  expect(() => parseRuleset(yaml.replace(good, bad), 'mine.yaml')).toThrow(
    new RegExp(`mine\\.yaml, line ${line}: .*${cause}`),
  )
})

test('repeatable options that open each other’s lists are refused', () => {
  const looped = yaml
    .replace('opens: [fighter]', 'opens: [class], repeatable: true')
    .replace('name: Adaptive Fighter,', 'name: Adaptive Fighter, opens: [general],')
  expect(() => parseRuleset(looped, 'mine.yaml')).toThrow(/Adaptive Fighter.*\n.*Martial Adept/)
})

test('steps that ask for an absurd number of picks are refused', () => {
  const greedy = yaml.replace(
    'steps:\n',
    'steps:\n  - { id: more, kind: pick, title: More, from: [general], count: 50 }\n',
  )
  expect(() => parseRuleset(greedy, 'mine.yaml')).toThrow(/picks, and 400 is the most/)
})

const bomb = (repeat) =>
  Array.from({ length: 30 }, (_, n) => `a${n}: &a${n} ${n ? repeat(`*a${n - 1}`) : '{ x: 1 }'}`)

test.each([
  ['a bomb of aliases', bomb((a) => `[${Array(9).fill(a)}]`).join('\n'), /line \d+: The aliases/],
  ['a bomb of merges', bomb((a) => `{ <<: [${a}, ${a}] }`).join('\n'), /line \d+: The aliases/],
  ['a merge of a word', 'a: &a word\nb: { <<: *a }', /^mine\.yaml.*[Mm]erge/],
  ['a huge file', `${yaml}#${'.'.repeat(300_000)}`, /too long/],
  ['bottomless nesting', '['.repeat(20_000), /^mine\.yaml, line 1: /],
  ['a Markdown fence', `\`\`\`yaml\n${yaml}`, /line 1: This line is a Markdown fence/],
  ['a no-break space', yaml.replace(': ', ':\u00a0'), /line 1: This space is a no-break/],
  ['an empty file', '', /not a ruleset/],
  ['two documents', `${yaml}---\n${yaml}`, /holds one ruleset/],
  ['UTF-16', Buffer.from(yaml, 'utf16le').toString(), /Save it as UTF-8/],
  [
    'a thousand faults',
    yaml + Array.from({ length: 1000 }, (_, n) => `k${n}: 1\n`).join(''),
    /And 900 more faults\.$/,
  ],
])('%s is refused', (_, text, cause) => {
  expect(() => parseRuleset(text, 'mine.yaml')).toThrow(cause)
})

test.each(['\r\n', '\r'])('a byte-order mark and %j line ends change nothing', (end) => {
  const saved = `\uFEFF${yaml.replaceAll('\n', end)}`
  expect(parseRuleset(saved, 'mine.yaml')).toEqual(parseRuleset(yaml, 'mine.yaml'))
})

test.each([200, 20_000])('nesting %i deep is refused as that, once', (depth) => {
  for (const nested of ['['.repeat(depth) + ']'.repeat(depth), `\n${'- '.repeat(depth)}x`]) {
    expect(() => parseRuleset(`id: mine\nsteps: ${nested}`, 'mine.yaml')).toThrow(
      /^mine\.yaml, line [23]: This is nested more deeply[^\n]*$/,
    )
  }
})

test('a wrong value anywhere is refused with what belongs there, never in zod’s words', () => {
  const tried = new Set()
  const messages = new Set()
  function spoil(rules, part, path) {
    for (const [key, value] of Object.entries(part)) {
      const place = `${path}.${Array.isArray(part) ? '' : key}`
      if (typeof value === 'object') spoil(rules, value, place)
      if (tried.has(place)) continue
      tried.add(place)
      for (const wrong of ['Huh?', -1e4, [[]]]) {
        part[key] = wrong
        for (const { message } of checkRuleset(rules).faults ?? []) messages.add(message)
      }
      part[key] = value
    }
  }
  for (const game of structuredClone([guild, cosmic, bx, srd5e, oswr])) spoil(game, game, '')
  expect([...messages].filter((message) => /Invalid|Too (big|small)/.test(message))).toEqual([])
})
