import { isOf } from '../../lexicon.ts'
import type { Clause } from '../clauses.ts'
import { headOf, isHarmless, magicByName } from '../names.ts'
import { asidesOf, type Piece } from '../pieces.ts'

const MAGIC_HINT =
  /\b(magic(?!.user)|enchant|curse|glow|wish|protect|plus (one|two|three)|(?<=-)[1-3] [a-z]|dweomer|sentient|intelligent|talking|singing|rune|runic|arcane|flam|frost|vorpal|dancing|flying|wand|potion|elixir|scroll|spell\b|ioun|crystal ball|avenger|slayer|defender|bane|elven (cloak|boots|chain)|winged|charges|luck|sun ?blade|radiat|aura|hums)/i

const MUNDANE_HINT =
  /\b(non-? ?magic|not? (\w+ )?magic|mundane|fake|empty|blank|case|bottle|ordinary|plain|replica|toy|just a|merely|only a|records|poe[mt]|letter|recipe)/i

const OFTEN_MAGIC =
  /^(rod|orb|tome|manual|horn|stone|gem|pearl|deck|bag|dust|figurine|mirror|carpet)/

/** "Of a knight" says whose it was and "of oak" what it is made of, but "of the North" is a title. */
function isTitled(line: string, name: Piece[]): boolean {
  const of = name.findIndex((word) => word.text === 'of')
  const [subject] = of > 0 ? asidesOf(name.slice(of + 1)) : []
  return (
    subject !== undefined &&
    !/^an?$/.test(subject[0]?.text ?? '') &&
    magicByName(line, name.slice(0, of + 1 + subject.length)) !== false &&
    !isOf(headOf(subject), 'materials', 'precious', 'valuables')
  )
}

export function seemsMagic(line: string, { name, text, price }: Clause): boolean {
  if (MUNDANE_HINT.test(text)) return false
  // A dear thing with a name of its own, such as "Blackrazor".
  const isDear = /\d,?\d{3}/.test(price?.text ?? '')
  if (isDear && name.length === 1 && /^\p{Lu}/u.test(text) && !isHarmless(name)) return true
  const known = magicByName(line, name)
  if (known !== undefined || MAGIC_HINT.test(text)) return known ?? true
  const head = headOf(name) ?? ''
  if (!isOf(head, 'gear') && !OFTEN_MAGIC.test(head)) return false
  const hasPower = name.some((word) => isOf(word.text, 'powers')) && !/magic.user/i.test(text)
  const isNamed = /^\p{Lu}\S+ \p{Lu}|["“]/u.test(text) && !isHarmless(name) && !/['’]s\b/.test(text)
  return hasPower || isNamed || isTitled(line, name) || /of the \p{Lu}/u.test(text)
}
