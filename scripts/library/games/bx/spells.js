import { labelled } from '../../source.js'
import { acrossLists } from '../../spell-lists.js'
import { filled, firstDice } from '../../wording.js'

const RANGES = {
  'The caster': 'Self',
  'The caster or a creature touched': 'Self or touch',
  'The caster or a creature or object touched': 'Self or touch',
  "Appears in the caster's presence": 'Nearby',
  "Summoned to caster's presence": 'Nearby',
}

function spell(page) {
  const [, name, reversed] = /^# (.+?)(?: \((?!C\)|MU\))(.+?)\))?(?: \((?:C|MU)\))?$/m.exec(page)
  const [, tier, caster] = /^\*(\d)\w\w Level (\S+) Spell/m.exec(page)
  const range = labelled(page, 'Range')
  const duration = labelled(page, 'Duration')
  const [effect] = page.slice(page.indexOf('**Range:**')).split('## Reversed')
  return {
    name,
    aliases: reversed ? [reversed] : [],
    tags: reversed ? ['reversible'] : [],
    list: caster.toLowerCase(),
    tier: Number(tier),
    range: RANGES[range] ?? range.replace('around the caster', 'radius'),
    duration: duration.replace(/ \([^(]*see below\)|\*/g, ''),
    dice: firstDice(effect) + (/d6 damage per level/.test(effect) ? ' per level' : ''),
    facts: filled({ Reversed: reversed }),
  }
}

export const spells = (source) => acrossLists(source.texts('4*/*Spells/*.md').map(spell))
