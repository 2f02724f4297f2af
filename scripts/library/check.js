// Compares the written files with a source afresh, by its indexes, second copies and arithmetic.
// It uses none of the readers that wrote them.
import { readFileSync } from 'node:fs'
import { shippedLibrary } from '../../src/campaign/library/shipped.ts'
import { foeXp } from '../../src/rules/awards/foe-xp.ts'
import { readRating } from '../../src/rules/lines/foes/ratings.ts'
import { parseRuleset } from '../../src/rules/ruleset/parse.ts'
import { isNamesake } from '../../src/wording/names.ts'
import { changesOf } from './changes.js'

/** Each dice term in a text, in order of size: "2 claws (d6), bite (2d4)" has "1d6 2d4". */
export function diceOf(text) {
  const terms = [...text.matchAll(/(?<![a-z])(\d*)d(\d+)/g)]
  return terms
    .map(([, count, sides]) => `${count || 1}d${sides}`)
    .sort()
    .join(' ')
}

export class Check {
  compared = 0
  #faults = []
  #changes
  #excused = new Set()

  constructor(game) {
    const file = new URL(`../../resources/rulesets/${game}.yaml`, import.meta.url)
    this.rules = parseRuleset(readFileSync(file, 'utf8'), `${game}.yaml`)
    this.library = shippedLibrary(game)
    this.#changes = changesOf(game)
  }

  #listed(kind, key) {
    return (this.#changes[kind] ?? []).flatMap((change) =>
      Array.isArray(change[key])
        ? change[key].map((name) => [name])
        : Object.entries(change[key] ?? {}),
    )
  }

  #fault(kind, name, field, text) {
    const isMeant = ([each, fields]) => each === name && fields.includes(field)
    const set = this.#listed(kind, 'set').map(([each, fields]) => [each, Object.keys(fields)])
    if (this.#listed(kind, 'differs').some(isMeant)) this.#excused.add(`${name} ${field}`)
    else if (!set.some(isMeant)) this.#faults.push(`${kind}, ${name}: ${text}`)
  }

  /** The entry that the source has under a name, unless it was dropped. */
  find(kind, name) {
    this.compared++
    const isIt = ([each]) => isNamesake(each, name)
    if (this.#listed(kind, 'drop').some(isIt)) return undefined
    const entry = this.library(kind).named(this.#listed(kind, 'rename').find(isIt)?.[1] ?? name)
    if (!entry) this.#fault(kind, name, 'name', 'is not in the library.')
    return entry
  }

  /** Takes each figure as a pair: ours, then the source's. */
  agree(kind, { name }, figures) {
    for (const [field, [ours, theirs]] of Object.entries(figures)) {
      this.compared++
      if (String(ours) !== String(theirs))
        this.#fault(kind, name, field, `${field} is ${ours}, and the source has ${theirs}.`)
    }
  }

  xpOf({ rating }) {
    return foeXp(this.rules, readRating(this.rules, rating).meaning)
  }

  /** With any exception that is listed and was not met. */
  faults() {
    const stale = Object.keys(this.#changes)
      .flatMap((kind) => this.#listed(kind, 'differs'))
      .flatMap(([name, fields]) => fields.map((field) => `${name} ${field}`))
      .filter((each) => !this.#excused.has(each))
    return [
      ...this.#faults,
      ...stale.map((each) => `${each} is listed as differing, and does not.`),
    ]
  }
}
