import { counted } from '../../wording/words.ts'
import { diceText, impossibleFaces } from '../dice.ts'
import { sumOf } from '../exact.ts'
import type * as Q from './questions.ts'

/** What a step says to ask a question. The interview fills in the rest. */
type Ask<Question extends Q.Question, Own extends keyof Question = never> = Pick<Question, Own> &
  Pick<Q.Asked, 'key' | 'prompt' | 'hint' | 'extensible'> & { optional?: boolean }

const GONE = 'That choice is not on offer here. Choose again.'

/**
 * Answers a step's questions from the recorded decisions, and builds the wizard's page meanwhile.
 * So a step is straight-line code: it asks, and gets undefined unless a valid answer is recorded.
 */
export class Interview {
  readonly page: Q.Page
  readonly #decisions: Q.Decisions

  constructor(id: string, title: string, decisions: Q.Decisions) {
    this.page = { id, title, notes: [], questions: [], gains: [] }
    this.#decisions = decisions
  }

  /** `usual` is the default answer. */
  choose({
    usual,
    ...ask
  }: Ask<Q.ChoiceQuestion, 'choices'> & { usual?: string }): string | undefined {
    const [question, given = usual] = this.#addQuestion<Q.ChoiceQuestion>({
      kind: 'choice',
      ...ask,
    })
    if (given === undefined) return undefined
    const chosen = ask.choices.find((choice) => choice.id === given)
    question.answer = chosen?.id
    if (!chosen) question.problem = GONE
    else this.#flagIllegal(question, chosen.illegal)
    return question.problem ? undefined : question.answer
  }

  /** `judge` says what the faces come to, for showing beside them. */
  roll(
    ask: Ask<Q.RollQuestion, 'dice'>,
    judge?: (faces: number[]) => Q.RollQuestion['outcome'],
  ): number[] | undefined {
    // The dice are in the key, so that a change of class and back finds the first roll again.
    const key = `${ask.key}.${diceText(ask.dice)}`
    const [question, given] = this.#addQuestion<Q.RollQuestion>({
      kind: 'roll',
      ...ask,
      key,
      judged: judge !== undefined,
    })
    if (given === undefined) return undefined
    const faces = Array.isArray(given) ? given : []
    question.problem = impossibleFaces(ask.dice, faces)
    if (question.problem) return undefined
    question.outcome = judge?.(faces)
    return (question.answer = faces)
  }

  write(ask: Ask<Q.TextQuestion>): string | undefined {
    const [question, given] = this.#addQuestion<Q.TextQuestion>({ kind: 'text', ...ask })
    return (question.answer = (typeof given === 'string' && given.trim()) || undefined)
  }

  colour(ask: Ask<Q.ColourQuestion, 'swatches'>): string | undefined {
    const [question, given] = this.#addQuestion<Q.ColourQuestion>({ kind: 'colour', ...ask })
    if (given === undefined) return undefined
    if (typeof given === 'string' && /^#[\da-f]{6}$/i.test(given))
      question.answer = given.toLowerCase()
    else question.problem = 'Give a colour such as #9b1c24.'
    return question.answer
  }

  number(ask: Ask<Q.NumberQuestion, 'min' | 'max' | 'modifierOf'>): number | undefined {
    const [question, given] = this.#addQuestion<Q.NumberQuestion>({ kind: 'number', ...ask })
    if (given === undefined) return undefined
    if (typeof given === 'number') question.answer = given
    if (typeof given === 'number' && ask.min <= given && given <= ask.max) return given
    question.problem = `Give a whole number from ${ask.min} to ${ask.max}.`
    return undefined
  }

  /**
   * Gives what is bought so far even while the purchase is over or under its budget, so that the
   * sheet beside it follows each click. The level cannot be taken until it is put right.
   */
  purchase({
    spendAll,
    ...ask
  }: Ask<Q.PurchaseQuestion, 'wares' | 'budget'> & { spendAll?: boolean }): [Q.Ware, number][] {
    const [question, given] = this.#addQuestion<Q.PurchaseQuestion>({
      kind: 'purchase',
      spent: 0,
      optional: true,
      ...ask,
    })
    const wanted = typeof given === 'object' && !Array.isArray(given) ? given : {}
    const bought = ask.wares
      .map((ware): [Q.Ware, number] => [
        ware,
        Math.min(wanted[ware.id] ?? 0, ware.most ?? Infinity),
      ])
      .filter(([, count]) => count > 0)
    question.answer = Object.fromEntries(bought.map(([ware, count]) => [ware.id, count]))
    question.spent = sumOf(bought, ([ware, count]) => ware.cost * count)

    const left = (ask.budget ?? Infinity) - question.spent
    if (Object.entries(wanted).some(([id, count]) => count > (question.answer?.[id] ?? 0))) {
      question.problem = GONE
    } else if (left < 0 && question.spent > 0) {
      this.#flagIllegal(question, `This is ${counted(-left, 'point')} more than there is to spend.`)
    } else if (spendAll && ask.wares.some((ware) => ware.cost <= left)) {
      this.#flagIllegal(
        question,
        `All points must be spent, and there ${left === 1 ? 'is' : 'are'} ${left} left.`,
      )
    }
    return bought
  }

  showGoals(prompt: string): void {
    this.#addQuestion<Q.GoalsQuestion>({ kind: 'goals', key: 'goals', prompt, optional: true })
  }

  note(text: string): void {
    this.page.notes.push(text)
  }

  gain(text: string): void {
    this.page.gains.push(text)
  }

  #addQuestion<Question extends Q.Question>(
    ask: Omit<Question, 'optional'> & { optional?: boolean },
  ): [Question, Q.Answer | undefined] {
    const question = {
      ...ask,
      key: `${this.page.id}.${ask.key}`,
      optional: ask.optional ?? false,
    } as Question
    this.page.questions.push(question)
    return [question, this.#decisions.answers[question.key]]
  }

  #flagIllegal(question: Q.Question, objection: string | undefined): void {
    if (!objection) return
    question.illegal = true
    question.overruled = this.#decisions.overrules[question.key]
    if (!question.overruled) question.problem = objection
  }
}
