// What a foe may be called without a question. A name may hold words that we have never met, but
// only in places where they can be nothing else: "2 grells", but not "grell pack" or "ogre escaped".
import { singularsOf } from '../../../wording/plurals.ts'
import { isFunctionWord, isMadeOf, isOf, isPlural } from '../lexicon.ts'
import { takeFigure } from '../numbers.ts'
import { Cursor } from '../tokens.ts'
import { OUTCOMES } from './outcomes.ts'

const WORD = /^\p{L}[\p{L}\p{M}'’-]*$/u
const RANK = /\b(?:\d+-\p{L}+|(?:level|lvl) \d+|\d+(?:st|nd|rd|th)[ -]level) /giu
const TAIL = /(?<=\S)(?: (?:of|the|with|in) |-(?:at|of)-| \().*/i
const TITLE =
  /^(king|queen|prince|princess|lord|lady|sir|dame|baron|baroness|count|countess|duke|captain|sergeant|chief|boss|brother|sister|mother|father|master|abbot|prior)$/
const BORN = /^(animated|awakened|barbed|bearded|drowned|horned|winged)$/
/** "Sleeping", "charmed" and "friendly" may say that there was no fight. */
const STATE = /..(ing|ed|ly|ful)$/
const DOER = /..(er|or|ist|ling|man|men|folk|kin|born|ess|oid|ite|ant|ian|saur|saurus)s?$/
const SAME_IN_PLURAL =
  /(fish|sheep|deer|elk|moose|bison|drow|duergar|sahuagin|kin|born|spawn|i|oth|grung|kenku|-toa|-kreen|merrow|djinn|derro|slaad)$/
const ALWAYS_PLURAL = /(folk|dead|vermin|cattle|ry(?<=(caval|infant)ry)|militia)$/

const isCapital = (word = ''): boolean => /^\p{Lu}/u.test(word)
export const isCreature = (word: string): boolean =>
  [word, word.split('-').at(-1)].some((form) => isOf(form?.toLowerCase(), 'creatures'))
const describes = (word: string): boolean =>
  isMadeOf(word.toLowerCase(), 'ordinary', 'precious', 'places', 'gear')

/** As the "dire" of "dire wolf" does, and the "saw" of "saw dragon" does not. */
const namesKind = (word: string): boolean =>
  /['’]/.test(word) ||
  isCreature(word) ||
  [TITLE, BORN].some((words) => words.test(word.toLowerCase())) ||
  isMadeOf(word.toLowerCase(), 'breeds', 'ordinary', 'precious', 'places')

/** The level of a "3rd level fighter" or an "F3". */
export function levelIn(name: string): string | undefined {
  return /\b(\d+)(?:st|nd|rd|th)[ -]level\b|\b(?:level|lvl) (\d+)\b|\((?:[CDEFHT]|MU?)(\d+)\b/i
    .exec(name)
    ?.slice(1)
    .find(Boolean)
}

/** The words up to the noun that is counted, and any after it: "priests" and "of Chaos". */
function phrasesOf(name: string): { words: string[]; head: string; tail: string } {
  const bare = name.replace(RANK, '').replace(/^the /i, '')
  const words = bare.replace(TAIL, '').split(' ')
  return { words, head: words.at(-1)?.toLowerCase() ?? '', tail: TAIL.exec(bare)?.[0] ?? '' }
}

/** "King Grol", or "the ogre Grukk". */
function endsInOwnName(words: string[]): boolean {
  const [before = '', last = ''] = words.slice(-2)
  const leads = TITLE.test(before.toLowerCase()) || (isCreature(before) && !isCapital(before))
  return leads && isCapital(last) && !isCreature(last)
}

/** Whether a name is of one or of many. "either" is for such as "sheep", and "unsaid" for "undead". */
export function numberOf(name: string): 'one' | 'many' | 'either' | 'unsaid' {
  const { words, head } = phrasesOf(name.replace(/, .*/, ''))
  if (endsInOwnName(words)) return 'one'
  if (singularsOf(head).some(isCreature)) return 'many'
  if (ALWAYS_PLURAL.test(head)) return 'unsaid'
  if (isPlural(head) && !isCreature(head)) return 'many'
  return SAME_IN_PLURAL.test(head) || /[^s]s$/.test(head) ? 'either' : 'one'
}

function isPlainTail(head: string, tail: string): boolean {
  const [link, ...words] = tail.match(/\(|[^ (),-]+/g) ?? []
  const nouns = words.filter((word) => !/^(the|a|an|and)$/i.test(word))
  if (!link) return true
  if (!nouns.every((word) => WORD.test(word) && !OUTCOMES.has(word.toLowerCase()))) return false
  if (/^(with|in|\()$/i.test(link)) return nouns.every(describes)
  if (/^the$/i.test(link)) return nouns.every(isCapital) || isCreature(nouns.at(-1) ?? '')
  const isOwnName = (word: string): boolean =>
    isCapital(word) && numberOf(word) === 'one' && !isCreature(word)
  return (
    nouns.every((word) => !isFunctionWord(word)) && (isCreature(head) || nouns.every(isOwnName))
  )
}

/** Unless it `isLed` by a count or an article, its first word could be a verb: "avoided ogre". */
export function isPlainName(name: string, isLed: boolean): boolean {
  const { words, head, tail } = phrasesOf(name)
  const lower = words.map((word) => word.toLowerCase())
  const hasOwnMeaning = (word: string): boolean =>
    isFunctionWord(word) ||
    OUTCOMES.has(word) ||
    /^(and|an?|the|of|to|on|x|hd|cr|xp|hp|ac)$/.test(word) ||
    Boolean(takeFigure(new Cursor(word)))
  if (!lower.every((word) => WORD.test(word) && !hasOwnMeaning(word))) return false
  const [first = ''] = lower
  const isVerb =
    /^\p{L}{3,}ed$/u.test(first) &&
    !BORN.test(first) &&
    !describes(first) &&
    !isCreature(first) &&
    !/^the /i.test(name)
  if ((isLed ? isOf(first, 'measures') && words.length > 1 : isVerb) || !isPlainTail(head, tail))
    return false
  const others = words.slice(0, -1)
  if (others.some((word) => numberOf(word) === 'many' && !/['’]/.test(word))) return false
  const isBreed = (word: string, at: number): boolean =>
    namesKind(word) ||
    (isCapital(word) && words.every(isCapital)) ||
    ((isLed || at > 0 || /^the /i.test(name)) && (isCapital(word) || !STATE.test(word)))
  if (isCreature(head) || DOER.test(head) || endsInOwnName(words)) return others.every(isBreed)
  const isKind = (word: string): boolean => isCreature(word) && !/^giant$/i.test(word)
  if (others.some(isKind)) return false
  return (
    // "Bargle" is someone, but "Grell Pack" may not be.
    (words.every(isCapital) &&
      (isLed || words.length === 1 || numberOf(name) !== 'one' || tail !== '')) ||
    (!/..ed$/.test(head) &&
      others.every((word) => describes(word) || isCreature(word) || BORN.test(word)))
  )
}
