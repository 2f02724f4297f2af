// The form for a new character, and what of it goes to the core to be kept or rolled.
import type { Input, Output } from '../../../api/table.ts'
import type { SheetView } from '../../../rules/advancement/sheet-view.ts'
import type { RoleDraft } from '../../characters/member.ts'
import {
  blankOpening,
  isAsTyped,
  openingOf,
  type CreationRules,
  type OpeningForm,
} from './opening-form.ts'

type Rolled = Output<'party.roll'>
type Given = Input<'party.roll'>

export type Vacancy = Output<'party.vacancy'>
export type Purpose = 'replace' | 'hire'

export const PARTS = [
  'name',
  'class',
  'abilities',
  'picks',
  'hp',
  'coins',
  'gear',
  'spells',
] as const
export type Part = (typeof PARTS)[number]

export interface Recruit
  extends OpeningForm, Pick<Rolled, 'name' | 'kit' | 'gear' | 'buysGear' | 'spells'> {
  player: string
  post: RoleDraft
  isSeated: boolean
  /** What the dice for the abilities came to, as typed. */
  totals: string
  /** What the last roll gave. Where the form differs, the GM has chosen. Null before any roll. */
  dealt: { name: string; classId: string; abilities: OpeningForm['abilities'] } | null
}

export function blankRecruit(rules: CreationRules, vacancy?: Vacancy, purpose?: Purpose): Recruit {
  const { member, session } = vacancy ?? {}
  const { role = 'pc', employerId = null, apprentice = false } = member ?? {}
  return {
    name: '',
    player: (purpose === 'replace' && member?.player) || '',
    post:
      member && purpose === 'hire'
        ? { role: 'retainer', employerId: member.id, apprentice: false }
        : { role, employerId, apprentice },
    isSeated: session?.settled === false,
    ...blankOpening(rules),
    totals: '',
    kit: null,
    gear: '',
    buysGear: rules.buysGear,
    spells: [],
    dealt: null,
  }
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

/** Undefined unless it is all whole numbers. */
export function totalsIn(typed: string): number[] | undefined {
  return /^\s*(\d{1,4}\b[\s,]*)+$/.test(typed) ? typed.match(/\d+/g)?.map(Number) : undefined
}

export const isRolledName = ({ name, dealt }: Recruit): boolean => name === dealt?.name

/** What a roll of the whole character leaves to the dice: all but what the GM has typed or chosen. */
export function partsToRoll(form: Recruit, rules: CreationRules): Part[] {
  const { classId = rules.classes[0]?.id } = form.dealt ?? {}
  const isChosen: Partial<Record<Part, boolean>> = {
    name: form.name.trim() !== '' && !isRolledName(form),
    class: form.classes.length > 1 || form.classes[0]?.id !== classId,
    ...(!form.dealt && {
      abilities: true,
      picks: true,
      hp: true,
      coins: form.coins.trim() !== '',
      gear: form.gear.trim() !== '',
    }),
  }
  return PARTS.filter((part) => !isChosen[part])
}

/** The form without some parts, which the core then rolls. */
export function givenBy(form: Recruit, without: Part[]): Given {
  const keeps = (part: Part): boolean => !without.includes(part)
  const { classes, abilities, hp, decisions } = openingOf(form)
  const totals = totalsIn(form.totals)
  const isByDice = totals && (!form.dealt || isSame(form.abilities, form.dealt.abilities))
  const answers = Object.entries(decisions.answers).filter(([, answer]) =>
    keeps(Array.isArray(answer) ? 'hp' : 'picks'),
  )
  // A kit that is bought goes by the coin, unless the GM has made the list their own.
  const keepsGear = keeps('gear') && (keeps('coins') || !form.buysGear || form.kit === null)
  const isCopied = !isByDice && Object.keys(abilities).length > 0 && isAsTyped(form)
  return {
    level: classes[0]?.levels,
    buysGear: form.buysGear,
    decisions: { ...decisions, answers: Object.fromEntries(answers) },
    ...(keeps('name') && { name: form.name }),
    ...(keeps('class') && { classes }),
    ...(isSame(without, ['class']) && { besides: classes[0]?.id }),
    ...(keeps('abilities') && { ...(isByDice ? { totals } : { abilities }), asTyped: isCopied }),
    ...(keeps('hp') && { hp }),
    ...(keeps('coins') && { coins: form.coins }),
    ...(keepsGear && { kit: form.kit, gear: form.gear }),
    ...(keeps('spells') && { spells: form.spells }),
  }
}

/** The form's fields as a roll leaves them. */
export function fieldsFrom(rolled: Rolled, given: Given, { dealt }: Recruit): Partial<Recruit> {
  const { name, coins, kit, gear, spells, totals } = rolled
  const { classes, abilities, asTyped, hp, decisions } = rolled.opening
  const isByDice = Object.keys(given.abilities ?? {}).length === 0
  return {
    ...{ name, coins, kit, gear, spells, classes, abilities, asTyped, hp, decisions },
    totals: isByDice ? totals.join(' ') : '',
    dealt: {
      name: given.name ? (dealt?.name ?? '') : name,
      classId: (given.classes ? dealt?.classId : classes[0]?.id) ?? '',
      abilities: { ...abilities },
    },
  }
}

/** The sheet with their AC, spells and gear, whose fields may be far down the form. */
export function withOutfit(
  sheet: SheetView,
  { spells }: Recruit,
  outfit: Output<'party.tryOutfit'> | undefined,
): SheetView {
  const things = outfit?.basket.lines.flatMap((line) => (line.sure ? line.meaning : [])) ?? []
  const lists = [
    { label: 'Gear', text: things.map(({ text }) => text).join(', ') },
    { label: 'Spells', text: spells.join(', ') },
  ]
  return {
    ...sheet,
    figures: [...(outfit?.ac ? [outfit.ac] : []), ...sheet.figures],
    details: [...sheet.details, ...lists.filter(({ text }) => text)],
  }
}
