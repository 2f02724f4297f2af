// An entry as the fields of a form, and back.
import type { Input } from '../../api/table.ts'
import type { Listed } from '../../rules/library/catalogue.ts'
import type { Entry, EntryKind } from '../../rules/library/schema.ts'

/** A `list` is typed on one line, divided by semicolons. */
export interface FormField {
  key: string
  label: string
  as?: 'number' | 'list' | 'tick'
  hint?: string
}

const load = { key: 'load', label: 'Load', hint: 'In the game’s unit' }

/** Each kind's fields, a row at a time. */
export const FIELDS: Record<EntryKind, FormField[][]> = {
  monsters: [
    [
      { key: 'rating', label: 'Rating', hint: '2+1 HD, CR 1/4 or 50 XP' },
      { key: 'hp', label: 'HP', hint: '9, or 2d8 to roll' },
      { key: 'ac', label: 'AC' },
      { key: 'morale', label: 'Morale', as: 'number' },
    ],
    [
      { key: 'movement', label: 'Movement' },
      { key: 'saves', label: 'Saves' },
    ],
    [
      { key: 'appearing', label: 'Appearing' },
      { key: 'treasure', label: 'Treasure' },
    ],
    [
      {
        key: 'traits',
        label: 'Special abilities',
        as: 'list',
        hint: 'Put a semicolon between them',
      },
    ],
  ],
  gear: [
    [
      { key: 'price', label: 'Price', hint: 'Of a bundle' },
      { key: 'bundle', label: 'Sold in bundles of', as: 'number' },
      load,
    ],
  ],
  spells: [
    [
      { key: 'range', label: 'Range' },
      { key: 'duration', label: 'Duration' },
      { key: 'dice', label: 'Dice' },
    ],
  ],
  magic: [
    [
      { key: 'base', label: 'Used as', hint: 'Gear, such as Dagger' },
      { key: 'bonus', label: 'Bonus', as: 'number', hint: 'Of a weapon or armour' },
      load,
    ],
  ],
}

const damage = { key: 'damage', label: 'Damage', hint: 'Dice, such as 1d8' }

/** The further fields of each sort of gear. */
export const GEAR_FIELDS: Record<Entry<'gear'>['kind'], FormField[][]> = {
  gear: [
    [
      { ...damage, hint: 'If it can be attacked with' },
      { key: 'range', label: 'Range' },
    ],
  ],
  weapon: [
    [
      damage,
      { key: 'twoHanded', label: 'In both hands' },
      { key: 'range', label: 'Range', hint: 'If it is shot or thrown' },
    ],
    [
      { key: 'melee', label: 'Used in melee', as: 'tick' },
      { key: 'finesse', label: 'Finesse', as: 'tick' },
    ],
  ],
  armour: [
    [
      { key: 'ac', label: 'AC', as: 'number', hint: 'Ascending' },
      { key: 'mostBonus', label: 'Most from an ability', as: 'number', hint: 'Empty for no limit' },
      { key: 'strength', label: 'Strength needed', as: 'number' },
    ],
  ],
  shield: [[{ key: 'ac', label: 'Adds to AC', as: 'number' }]],
}

export const NAMING: FormField[][] = [
  [
    { key: 'tags', label: 'Tags', as: 'list', hint: 'What it is filtered by' },
    { key: 'aliases', label: 'Other names', as: 'list', hint: 'What else it is typed as' },
  ],
]

export const EFFECTS: FormField[][] = [
  Object.entries({
    ac: 'AC',
    attack: 'To hit',
    damage: 'Damage',
    saves: 'Saves',
    speed: 'Speed',
    capacity: 'Carrying',
  }).map(([key, label]) => ({ key, label, as: 'number' })),
]

export type Values = Record<string, string | number | boolean | null>

export interface EntryForm {
  name: string
  sort: Entry<'gear'>['kind']
  values: Values
  effects: Values
  attacks: {
    name: string
    count: number | null
    bonus: number | null
    damage: string
    effect: string
    or: boolean
  }[]
  tiers: { list: string; tier: number | null }[]
  facts: { label: string; text: string }[]
}

export const blankAttack = (): EntryForm['attacks'][number] => ({
  ...{ name: '', count: 1, bonus: null, damage: '', effect: '', or: false },
})

function valuesOf(fields: FormField[][], from: object = {}): Values {
  const given: Record<string, unknown> = { melee: true, bundle: 1, ...from }
  const valueOf = ({ key, as }: FormField): Values[string] => {
    const value = given[key]
    if (as === 'list') return (value as string[] | undefined)?.join('; ') ?? ''
    return (value as Values[string]) ?? (as === 'number' ? null : as === 'tick' ? false : '')
  }
  return Object.fromEntries(fields.flat().map((field) => [field.key, valueOf(field)]))
}

export function formOf(kind: EntryKind, from: Listed | undefined, name: string): EntryForm {
  const fields = [
    ...FIELDS[kind],
    ...NAMING,
    ...(kind === 'gear' ? Object.values(GEAR_FIELDS).flat() : []),
  ]
  const has: Partial<Entry<'monsters'> | Entry<'gear'> | Entry<'spells'>> & object = from ?? {}
  return {
    name: from?.name ?? name,
    sort: ('kind' in has && has.kind) || 'gear',
    // A copy answers to the original's other names for as long as it keeps its name.
    values: valuesOf(fields, from?.id ? from : { ...from, aliases: [] }),
    effects: valuesOf(EFFECTS, 'effects' in has ? has.effects : undefined),
    attacks: (('attacks' in has && has.attacks) || []).map((attack) => ({
      ...blankAttack(),
      ...attack,
    })),
    tiers: Object.entries(('tiers' in has && has.tiers) || {}).map(([list, tier]) => ({
      list,
      tier,
    })),
    facts: Object.entries(has.facts ?? {}).map(([label, text]) => ({ label, text })),
  }
}

const filled = (values: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null && value !== ''))

function given(fields: FormField[][], values: Values): Record<string, unknown> {
  const valueOf = ({ key, as }: FormField): unknown => {
    const value = values[key]
    if (as !== 'list') return typeof value === 'string' ? value.trim() : value
    const words = String(value).split(key === 'tags' ? /[;,]/ : ';')
    return words.map((word) => word.trim()).filter(Boolean)
  }
  return filled(Object.fromEntries(fields.flat().map((field) => [field.key, valueOf(field)])))
}

/** The core checks it. Effects that the form has no field for are kept from the original. */
export function entryFrom(kind: EntryKind, form: EntryForm, from?: Listed): Input<'library.add'> {
  const effects = filled({ ...(from && 'effects' in from && from.effects), ...form.effects })
  const worn = Object.keys(effects).length > 0 ? { effects } : {}
  const ofKind = {
    monsters: {
      rating: form.values.rating,
      attacks: form.attacks
        .filter(({ name, damage, effect }) => name || damage || effect)
        .map(filled),
    },
    gear: {
      kind: form.sort,
      ...(kind === 'gear' && given(GEAR_FIELDS[form.sort], form.values)),
      ...worn,
    },
    spells: { tiers: Object.fromEntries(form.tiers.map(({ list, tier }) => [list, tier])) },
    magic: worn,
  }
  const facts = form.facts.filter(({ label, text }) => label || text)
  const entry = {
    name: form.name,
    ...given([...FIELDS[kind], ...NAMING], form.values),
    ...ofKind[kind],
    facts: Object.fromEntries(facts.map(({ label, text }) => [label.trim() || 'Other', text])),
  }
  return { kind, entry } as Input<'library.add'>
}
