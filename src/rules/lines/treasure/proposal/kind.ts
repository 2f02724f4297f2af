import { isFunctionWord, isOf, isPlural } from '../../lexicon.ts'
import { namesCoin, type Clause } from '../clauses.ts'
import type { Context } from '../context.ts'
import type { FindFields } from '../fields.ts'
import { headOf, headPhrase, isHarmless, magicByName } from '../names.ts'
import { asidesOf, only } from '../pieces.ts'

const MAGIC_HINT =
  /\b(magic(?!.user)|enchant|curse|glow|wish|protect|plus (one|two|three)|(?<=-)[1-3] [a-z]|dweomer|sentient|intelligent|talking|singing|rune|runic|arcane|flam|frost|vorpal|dancing|flying|wand|potion|elixir|scroll|spell\b|ioun|crystal ball|avenger|slayer|defender|bane|elven (cloak|boots|chain)|winged|charges|luck|sun ?blade|radiat|aura|hums)/i

const MUNDANE_HINT =
  /\b(non-? ?magic|not? (\w+ )?magic|mundane|fake|empty|blank|case|bottle|ordinary|plain|replica|toy|just a|merely|only a|records|poe[mt]|letter|recipe)/i

const HOLDS_HINT =
  /\b(is|are|has|have|had|holds?|holding|contains?|containing|carries|carrying|inside|under|behind|beneath|hidden|sold|reward|paid|pays?|earned|won|owed?|debt|spent|bribe|fee|tax|toll|wages|ransom|payment|tribute|stolen|total)\b/i

export const THINGS = ['valuables', 'gear', 'magicNouns'] as const

export function isCoins({ name, pieces, price, text }: Clause): boolean {
  const things = name.filter(
    (word) => isOf(word.text, ...THINGS) && !isOf(word.text, 'containers', 'cash', 'places'),
  )
  if (!price || name.length === 0) return Boolean(price)
  const [lead, next] = [-1, 1].map((step) => pieces[pieces.indexOf(price) + step]?.text ?? '')
  if (/^(sold|pawned|fenced)\b/i.test(text)) return true
  if (/\bsold\b/i.test(text) && lead === 'for') return !/\bbe sold/i.test(text)
  if (/^(with|containing|holding|holds|contains|has|had|carries|carrying|are|is)$/.test(lead ?? ''))
    return true
  const head = headOf(name)
  if (only(pieces, 'worth').length > 0)
    return (
      name.every((word) => isOf(word.text, 'cash', 'ordinary', 'precious') || word.text === 'of') &&
      name.some((word) => isOf(word.text, 'cash')) &&
      (head !== 'coin' || pieces[0] === price) &&
      only(pieces, 'each').length === 0
    )
  if (price.start < (name[0]?.start ?? 0))
    return (
      !isOf(head, ...THINGS) ||
      !/^(of|\p{L}{4,})$/u.test(next ?? '') ||
      /^(from|under|inside|behind|each)$/.test(next ?? '')
    )
  if (
    pieces
      .slice(0, pieces.indexOf(price))
      .every(({ text }) => text === 'of' || text === 'to' || isFunctionWord(text))
  )
    return true
  if (
    isOf(head, 'containers', 'cash') &&
    things.every((word) => isOf(word.text, 'ordinary', 'precious'))
  ) {
    if (isOf(headOf(name.slice(name.findIndex((word) => word.text === 'of') + 1)), 'gems', 'goods'))
      return false
    const isVessel =
      /^(urn|jar|pot|vase|amphora|case)/.test(head ?? '') ||
      headPhrase(name).some((word) => isOf(word.text, 'precious'))
    return !isVessel || lead === ':' || lead === 'of'
  }
  if (isOf(head, 'creatures') && name.some((word) => isOf(word.text, 'precious', 'materials')))
    return false
  if (
    things.some((word) => !isOf(word.text, 'ordinary')) ||
    (isOf(head, ...THINGS) && !HOLDS_HINT.test(text))
  )
    return false
  return (
    HOLDS_HINT.test(text) ||
    /^(the|:)$/.test(lead ?? '') ||
    name.some((word) => isOf(word.text, 'cash')) ||
    name.some((word) => isFunctionWord(word.text)) ||
    name.at(-1)?.text.endsWith('ed') === true ||
    isOf(head, 'places', 'creatures') ||
    /^(in|on|at|from)\b/i.test(text) ||
    name[0]?.kind === 'figure'
  )
}

export function isMagic(line: string, { name, text, price }: Clause): boolean {
  if (MUNDANE_HINT.test(text)) return false
  const of = name.findIndex((word) => word.text === 'of')
  const [subject = []] = of > 0 ? asidesOf(name.slice(of + 1)) : []
  // "Of a knight" says whose it was, and "of the Knight" is a title.
  const isTitled =
    subject.length > 0 &&
    !/^an?$/.test(subject[0]?.text ?? '') &&
    magicByName(line, name.slice(0, of + 1 + subject.length)) !== false &&
    !isOf(headOf(subject), 'materials', 'precious', 'valuables')
  const hasPower = name.some((word) => isOf(word.text, 'powers')) && !/magic.user/i.test(text)
  const isGear =
    isOf(headOf(name), 'gear') ||
    /^(rod|orb|tome|manual|horn|stone|gem|pearl|deck|bag|dust|figurine|mirror|carpet)/.test(
      headOf(name) ?? '',
    )
  // A dear thing with a name of its own, such as "Blackrazor".
  const isDear = /\d,?\d{3}/.test(price?.text ?? '')
  if (isDear && name.length === 1 && /^\p{Lu}/u.test(text) && !isHarmless(name)) return true
  const isNamed = /^\p{Lu}\S+ \p{Lu}|["“]/u.test(text) && !isHarmless(name) && !/['’]s\b/.test(text)
  return (
    magicByName(line, name) ??
    (MAGIC_HINT.test(text) ||
      (isGear && (isTitled || isNamed || hasPower || /of the \p{Lu}/u.test(text))))
  )
}

/** "500 ancient gold coins". */
export function coinsByCount(
  context: Context,
  { count, price, text, name }: Clause,
): Partial<FindFields> {
  if (!count || price) return {}
  const words = headPhrase(name).map((word) => word.text)
  const isCash = isOf(words.at(-1), 'cash') || words.at(-1) === 'pieces'
  const named = isCash
    ? words.map((word) => namesCoin(context, word)).findLast(Boolean)
    : namesCoin(context, words.join(' '))
  const coin = named ?? (isCash ? context.rules.money.standard : undefined)
  if (coin) return { kind: 'coins', count: '1', price: `${count.text} ${coin}` }
  // "500 gold necklace".
  const metal = !isPlural(words.at(-1)) && namesCoin(context, words[0] ?? '')
  return metal
    ? { count: '1', name: text.replace(/^\S+ /, ''), price: `${count.text} ${metal}` }
    : {}
}
