import distance from 'damerau-levenshtein'
import { Refusal } from '../../rules/refusal.ts'
import { folded } from '../../wording/folding.ts'
import { singularsOf } from '../../wording/plurals.ts'
import { listed } from '../../wording/words.ts'
import type { Combatant, Fight, Outcome } from '../prep/fight.ts'

/** `amount` is a number, or dice yet to be rolled. */
export type Deed =
  | { kind: 'damage' | 'heal' | 'hp' | 'initiative'; amount: string }
  | { kind: 'condition'; name: string; rounds: number | null }
  | { kind: 'outcome'; outcome: Outcome }
  | { kind: 'back' | 'remove' }

/** A line typed during a fight. */
export type Order =
  { kind: 'next' } | { kind: 'join'; line: string } | (Deed & { whom: Combatant[] })

const OUTCOMES = new Map<string, Outcome>(
  Object.entries({
    slain: ['slain', 'dead', 'dies', 'died', 'killed'],
    'driven off': ['driven off', 'fled', 'flee', 'flees', 'ran away', 'runs away', 'routed'],
    captured: ['captured', 'surrender', 'surrenders', 'surrendered'],
    outwitted: ['outwitted'],
    'won over': ['won over'],
  }).flatMap(([outcome, words]) => words.map((word) => [word, outcome as Outcome] as const)),
)

const LEADS = new Map<string, Extract<Deed, { amount: string }>['kind']>([
  ...['-', '−', '–', 'take', 'takes', 'took', 'hit', 'dmg', 'damage'].map(
    (lead) => [lead, 'damage'] as const,
  ),
  ...['+', 'heal', 'heals', 'healed'].map((lead) => [lead, 'heal'] as const),
  ...['=', 'hp'].map((lead) => [lead, 'hp'] as const),
  ...['@', 'init', 'initiative', 'rolled'].map((lead) => [lead, 'initiative'] as const),
])
const AMOUNT =
  /^(?:(?<lead>[-−–+=@]|[a-z]+(?=[: ])):? ?(?:for )?)?(?<amount>[-−]?(?:\d|d[\d%]).*?)(?<harm> dmg| damage)?$/i
/** "d2" is drone 2 if there is one, and otherwise a die. */
const BARE_DIE = /^d\d+$/i
/** Words that tell of a blow or of a second combatant, and so begin no condition. */
const NO_CONDITION = /^(?:and|hits?|kills?|takes?|heals?|dmg|damage)\b/

function refuse(message: string): never {
  throw new Refusal('ambiguous', message, 'text')
}

/** "5", "+3", "takes 5 damage". Any other word before a number is a condition, with its rounds. */
function readAmount(text: string, { round }: Fight): Deed | undefined {
  const { lead, amount, harm } = AMOUNT.exec(text)?.groups ?? {}
  const bare = round === 0 && !harm ? 'initiative' : 'damage'
  const kind = lead ? LEADS.get(lead.toLowerCase()) : bare
  return amount && kind && (!harm || kind === 'damage') ? { kind, amount } : undefined
}

function readDeed(text: string, fight: Fight): Deed {
  const amount = readAmount(text, fight)
  if (amount) return amount
  const word = text.toLowerCase().replace(/^is |[.!]$/g, '')
  const outcome = OUTCOMES.get(word)
  if (outcome) return { kind: 'outcome', outcome }
  if (word === 'back' || word === 'remove') return { kind: word }
  const [, name, rounds] =
    /^(\p{L}[^\d]{0,39}?)(?: (?:for )?([1-9]\d{0,2})(?: rounds?)?)?$/u.exec(word) ?? []
  if (!name || NO_CONDITION.test(name))
    refuse(
      'Type damage such as 5, healing such as +3, or a condition such as held 2. Put one name first.',
    )
  return { kind: 'condition', name, rounds: rounds ? Number(rounds) : null }
}

const tokensOf = (text: string): string[] => folded(text).match(/\d+|[\p{L}\p{M}]+/gu) ?? []

/** "ald" is Aldric, and "g2" is goblin 2. */
function answeringTo({ combatants }: Fight, called: string): Combatant[] {
  const tokens = tokensOf(called)
  if (!/^\p{L}[^+=@−]*$/u.test(called) || /(?:^| )-/.test(called)) return []
  // In "goblin 1 1" the second number is the damage.
  if (new Set(tokens).size < tokens.length && /\d$/.test(called)) return []
  const fitting = combatants.filter(({ name, foe }) =>
    tokens.every((token) =>
      tokensOf(`${name} ${foe?.name ?? ''}`).some((word) =>
        /\d/.test(token)
          ? word === token
          : word.startsWith(token) || singularsOf(token).includes(word),
      ),
    ),
  )
  const exact = fitting.filter(({ name }) => folded(name) === folded(called))
  return exact.length > 0 ? exact : fitting
}

/** "orge 5" is meant for the ogre, and is no condition that lasts five rounds. */
function refuseSlip({ combatants }: Fight, called: string): void {
  const typed = folded(called)
  const meant = combatants
    .flatMap(({ name }) => name.split(' '))
    .find((word) => typed.length > 3 && distance(typed, folded(word)).steps === 1)
  if (meant)
    refuse(
      `Nobody in this fight answers to “${called}”. It could be ${meant}. For a condition, put a name first.`,
    )
}

/** An order is for the combatant whom it begins by naming, or else for the one chosen. */
export function readOrder(fight: Fight, typed: string, chosenId: number | undefined): Order {
  const words = typed.trim().split(/\s+/)
  const text = words.join(' ')
  if (!text) return { kind: 'next' }
  if (/^add /i.test(text)) return { kind: 'join', line: text.slice(4) }
  const forAll = /^all (.+)/i.exec(text)?.[1]
  const rest = forAll?.split(' ') ?? words
  const [first = '', last = ''] = [rest[0], rest.at(-1)]
  const naming = rest
    .map((_, n) => ({ called: rest.slice(0, n + 1).join(' '), deed: rest.slice(n + 1).join(' ') }))
    // In "all drones d2" the die is the damage.
    .filter(({ deed }, n) => deed || n === 0 || !BARE_DIE.test(last))
    .map((split) => ({ ...split, named: answeringTo(fight, split.called) }))
    .findLast(({ named }) => named.length > 0)
  if (!naming && /^\p{L}+\d+ [\p{L}\d]/u.test(text) && !/^\S+ x/i.test(text))
    refuse(`Nobody in this fight answers to “${first}”.`)
  const isAmount = readAmount(text, fight) && !BARE_DIE.test(first)
  const isBare = !naming || isAmount || OUTCOMES.has(text.toLowerCase())
  if (isBare) {
    const chosen = fight.combatants.find(({ id }) => id === chosenId)
    if (!chosen || forAll) refuse('Say whom this is for, as in “goblin 2 5” or “all goblin fled”.')
    const deed = readDeed(text, fight)
    if (deed.kind === 'condition') refuseSlip(fight, first)
    return aimed(fight, deed, [chosen])
  }
  const { named, called } = naming
  const some = listed(
    named.length > 4 ? [...named.slice(0, 3).map(nameOf), 'others'] : named.map(nameOf),
    'or',
  )
  const isOneBand = named.every(({ band }) => band === named[0]?.band)
  // Before the first round, "goblin 2" is the goblins' initiative and not a goblin's name.
  const isRolled = !naming.deed && /^\d+$/.test(last) && (Boolean(forAll) || fight.round === 0)
  if (isRolled)
    return readOrder(
      fight,
      `${words.slice(0, -1).join(' ')} ${forAll && fight.round ? '-' : '@'}${last}`,
      chosenId,
    )
  if (!naming.deed) {
    const orRoll = BARE_DIE.test(text) ? `, or type 1${text} to roll the die` : ''
    refuse(`Go on to say what happens to ${some}${orRoll}.`)
  }
  const deed = readDeed(naming.deed, fight)
  if (named.length > 1 && !forAll && !(deed.kind === 'initiative' && isOneBand))
    refuse(`“${called}” could be ${some}. Say which, or begin with “all”.`)
  return aimed(fight, deed, named)
}

const nameOf = ({ name }: Combatant): string => name

function aimed({ round, combatants }: Fight, deed: Deed, named: Combatant[]): Order {
  const banded = combatants.filter(({ band }) => named.some((each) => each.band === band))
  return { ...deed, whom: deed.kind === 'initiative' && round === 0 ? banded : named }
}
