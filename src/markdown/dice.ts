// "Take 2d6!" is an exclamation. A "!" explodes where the sentence goes on, or the dice stand alone.
const EXPLODES = String.raw`(?:!(?=[-+−×*,.;)\x60\p{Ll}]| [+×*\p{Ll}])|!(?<=(?:^|[\n\t:|\x60]) ?\d*[dD][\w<=]+!)(?!!))`
const MODIFIERS = String.raw`${EXPLODES}?(?:ro?(?:<=?)?\d+${EXPLODES}?)?(?:(?:k[hl]?|d[hl])\d*)?`
// A bare "D6" is more often a room on a map than a die, so a capital needs its count.
const DIE = String.raw`(?:(?:\d+[dD]|d)(?:\d+|%|F)|\d+df)${MODIFIERS}(?=x\d|\p{L}p\b|[^\p{L}\p{N}]|$)`
const ADVANTAGE = String.raw`(?<=\b(?:1[dD]|d)20(?: ?[-+−–] ?\d{1,3})?) (?:with |at )?(?:(?:dis)?adv(?:antage)?|dis)(?![\p{L}-])`
const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3})+|\d+)(?![\ddD%]|\.\d)`
// Lopsided spaces, as in "d4 +1 swords", and a spaced dash belong to the sentence.
const OPERATOR = '(?:[-+−–×x*]| [+×x*] | [×x](?=\\d))'

/** Dice as they are written in prose: "2d6+1", "d%", "3d6 × 10", "d20 adv". */
export const DICE_IN_PROSE = new RegExp(
  String.raw`(?<![\p{L}\p{N}_#])${DIE}(?:${OPERATOR}(?:${DIE}|${NUMBER})){0,20}(?:${ADVANTAGE})?`,
  'gu',
)
