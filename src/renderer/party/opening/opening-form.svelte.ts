import type { KeptApplication } from '../../../api/drafts.ts'
import type { Output } from '../../../api/table.ts'
import type { Opening } from '../../../rules/advancement/opening.ts'
import type { Answer, Decisions } from '../../../rules/advancement/questions.ts'

export type CreationRules = Output<'party.creationRules'>
type Filled = Omit<KeptApplication, 'name' | 'player' | 'post'>

/** How a character starts, as the form holds it: any number may be empty. */
export class OpeningForm {
  classes = $state<{ id: string; levels: number | null }[]>([])
  abilities = $state<Record<string, number | null>>({})
  hp = $state<number | null>(null)
  xp = $state<number | null>(null)
  coins = $state('')
  #decisions = $state<Decisions>({ answers: {}, overrules: {} })
  #asTyped = $state<boolean>()

  constructor(rules: CreationRules, filled?: Filled) {
    this.classes = rules.classes.slice(0, 1).map(({ id }) => ({ id, levels: 1 }))
    if (!filled) return
    const { classes, abilities, hp, xp, coins } = filled
    Object.assign(this, { abilities, hp, xp, coins }, classes.length > 0 && { classes })
    this.#asTyped = filled.asTyped
    this.#decisions = filled.decisions
  }

  get filled(): Filled {
    const { classes, abilities, hp, xp, coins } = this
    return { classes, abilities, hp, xp, coins, asTyped: this.#asTyped, decisions: this.#decisions }
  }

  /** Until the GM says otherwise, one who joins above level 1 is copied from a finished sheet. */
  get asTyped(): boolean {
    return this.#asTyped ?? this.classes.some(({ levels }, n) => n > 0 || (levels ?? 1) > 1)
  }

  set asTyped(asTyped: boolean) {
    this.#asTyped = asTyped
  }

  get opening(): Opening {
    const typed = Object.entries(this.abilities).flatMap(([id, value]) =>
      typeof value === 'number' ? [[id, value] as const] : [],
    )
    return {
      classes: this.classes.map(({ id, levels }) => ({ id, levels: levels ?? 1 })),
      abilities: Object.fromEntries(typed),
      asTyped: this.asTyped,
      hp: this.hp,
      xp: this.xp,
      decisions: this.#decisions,
    }
  }

  decide(key: string, answer: Answer | null, overrule?: string): void {
    const { answers, overrules } = this.#decisions
    this.#decisions = {
      answers: withEntry(answers, key, answer ?? undefined),
      overrules: withEntry(overrules, key, overrule),
    }
  }
}

function withEntry<Value>(
  record: Record<string, Value>,
  key: string,
  value: Value | undefined,
): Record<string, Value> {
  const others = Object.entries(record).filter(([other]) => other !== key)
  return Object.fromEntries(value === undefined ? others : [...others, [key, value]])
}
