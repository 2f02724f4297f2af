import { figure } from '../wording/words.ts'
import { rollDice, totalOf, type Dice, type Random } from './dice.ts'
import { Refusal } from './refusal.ts'

const LONGEST = 200
const MOST_DICE = 1000
const MOST_SIDES = 1_000_000
const TOKEN = /\d*d(?:\d+|%)(?:(?:k[hl]?|d[hl])\d*)?|\d{1,3}(?:,\d{3})+(?!\d)|\d+|\S/g
const DICE = /^(\d*)d(\d+|%)(?:(k[hl]?|d[hl])(\d*))?$/
/** Treasure tables write "1d4+1 × 100" for 200 to 500, and never for 101 to 104. */
const SCALED = /^(\d*d\d+ ?[+−] ?\d+)(?= ?× ?10*(?:0|,000)$)/
const RANGE = /^(\d+) ?[-–] ?(\d+)$/

const OPERATORS = {
  '+': (a: number, b: number) => a + b,
  '−': (a: number, b: number) => a - b,
  '×': (a: number, b: number) => a * b,
  '÷': (a: number, b: number) => Math.floor(a / b),
}
type Operator = keyof typeof OPERATORS

export interface Throw extends Dice {
  /** Every face as it fell, and those of them that do not count. */
  faces: number[]
  dropped: number[]
}

export interface Roll {
  expression: string
  total: number
  throws: Throw[]
  /** "[6, 5, 3; dropped 1] + 2". */
  working: string
}

type Value = Pick<Roll, 'total' | 'working'>

/** Works an expression out as it reads it. */
class Roller {
  readonly throws: Throw[] = []
  readonly #written: string
  readonly #random: Random
  readonly #tokens: string[]
  #thrown = 0

  constructor(written: string, random: Random) {
    this.#written = written
    this.#random = random
    const plain = written.normalize('NFKC').toLowerCase()
    const signed = plain.replace(/[-–]/g, '−').replace(/[x*]/g, '×').replaceAll('/', '÷')
    this.#tokens = signed.replace(SCALED, '($1)').match(TOKEN) ?? []
  }

  whole(): Value {
    const [, low, high] = RANGE.exec(this.#written) ?? []
    if (Number(low) < Number(high)) this.#refuse('is a range. Write its dice, as 2d6 for 2-12.')
    const value = this.#sum()
    return this.#tokens.length > 0 ? this.#unreadable() : value
  }

  #sum(): Value {
    return this.#chain(['+', '−'], () => this.#chain(['×', '÷'], () => this.#factor()))
  }

  #chain(operators: Operator[], operand: () => Value): Value {
    const take = (): Operator | undefined => operators.find((each) => this.#take(each))
    let { total, working } = operand()
    for (let operator = take(); operator; operator = take()) {
      const next = operand()
      if (operator === '÷' && next.total === 0) this.#refuse('divides by zero.')
      total = this.#counted(OPERATORS[operator](total, next.total))
      working += ` ${operator} ${next.working}`
    }
    return { total, working }
  }

  #factor(): Value {
    if (this.#take('−')) {
      const { total, working } = this.#factor()
      return { total: 0 - total, working: `−${working}` }
    }
    if (this.#take('(')) {
      const { total, working } = this.#sum()
      return this.#take(')') ? { total, working: `(${working})` } : this.#unreadable()
    }
    const token = this.#tokens.shift() ?? ''
    if (token === 'd66') {
      const { faces } = this.#throw({ count: 2, sides: 6 })
      return { total: Number(faces.join('')), working: `[${faces.join(', ')}]` }
    }
    if (!/^\d[\d,]*$/.test(token)) return this.#dice(token)
    const total = this.#counted(Number(token.replaceAll(',', '')))
    return { total, working: figure(total) }
  }

  #dice(token: string): Value {
    const [, count, sides, choice, some] = DICE.exec(token) ?? this.#unreadable()
    const cast = this.#throw({
      count: Number(count || 1),
      sides: sides === '%' || sides === '00' ? 100 : Number(sides),
    })
    const kept = [...cast.faces]
    if (choice) {
      const dropping = choice.startsWith('k') ? cast.count - Number(some || 1) : Number(some || 1)
      if (dropping < 0 || dropping >= cast.count)
        this.#refuse('must keep at least one of its dice, and no more than it rolls.')
      const order = choice === 'kl' || choice === 'dh' ? -1 : 1
      cast.dropped = kept.toSorted((a, b) => order * (a - b)).slice(0, dropping)
      for (const face of cast.dropped) kept.splice(kept.indexOf(face), 1)
    }
    const dropped = cast.dropped.length > 0 ? `; dropped ${cast.dropped.join(', ')}` : ''
    return { total: totalOf(kept), working: `[${kept.join(', ')}${dropped}]` }
  }

  #throw(dice: Dice): Throw {
    this.#thrown += dice.count
    if (dice.count < 1) this.#refuse('rolls no dice. Roll at least one.')
    if (this.#thrown > MOST_DICE)
      this.#refuse(`is too many dice. Roll at most ${figure(MOST_DICE)} at once.`)
    if (dice.sides < 1 || dice.sides > MOST_SIDES)
      this.#refuse(`is no die. A die has from 1 to ${figure(MOST_SIDES)} sides.`)
    const cast = { ...dice, faces: rollDice(dice, this.#random), dropped: [] }
    this.throws.push(cast)
    return cast
  }

  #take(token: string): boolean {
    return this.#tokens[0] === token && Boolean(this.#tokens.shift())
  }

  #counted(total: number): number {
    // Adding zero turns −0 into 0.
    return Number.isSafeInteger(total) ? total + 0 : this.#refuse('comes to too large a number.')
  }

  #unreadable(): never {
    this.#refuse('cannot be rolled. Write dice such as 2d6+1, d%, 4d6kh3 or 2d6×100.')
  }

  #refuse(trouble: string): never {
    throw new Refusal('invalid', `"${this.#written}" ${trouble}`, 'text')
  }
}

/** Rolls "2d6+1", "d%", "4d6kh3", "(d4+1)×100" and the like. Division rounds down. */
export function roll(written: string, random: Random): Roll {
  const expression = written.trim()
  if (expression.length > LONGEST)
    throw new Refusal('invalid', `Keep a roll to ${LONGEST} characters.`, 'text')
  const roller = new Roller(expression, random)
  return { expression, ...roller.whole(), throws: roller.throws }
}

/** The total with every die on its lowest face, and on its highest. */
export function extremesOf(written: string): [lowest: number, highest: number] {
  return [roll(written, () => 0).total, roll(written, () => 1 - Number.EPSILON).total]
}
