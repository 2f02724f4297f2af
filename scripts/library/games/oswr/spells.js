import { labelled, sections } from '../../source.js'
import { acrossLists } from '../../spell-lists.js'
import { firstDice } from '../../wording.js'

const LISTS = { Cleric: 'cleric', 'Magic-User': 'magic-user', Druid: 'druidic' }

function figuresIn(body) {
  const [time, duration, effect] = ['Casting Time', 'Duration', 'Effect'].map((label) =>
    labelled(body, label),
  )
  const scaled = /caster level × d6/.test(effect) && '1d6 per level'
  const withBonus = /(PB×)?\d*d6 ?\+ ?PB/.exec(effect)?.[0].replace(/ ?\+ ?/, ' + ')
  return {
    range: labelled(body, 'Range'),
    duration: duration.replace(' (see below)', ''),
    dice: scaled || withBonus || firstDice(effect),
    tags: [time, duration].flatMap(
      (text) => text.toLowerCase().match(/ritual|concentration/) ?? [],
    ),
    facts: { 'Casting time': time },
  }
}

export function spells(source) {
  const printed = sections(source.text('players/tier-*-spells.md'), 1).flatMap((list) => {
    const [, caster, tier] = /^(\S+) Spells — Tier (\d)$/.exec(list.title)
    return sections(list.body, 2).map(({ title, body }) => ({
      name: title.replace(',', ''),
      list: LISTS[caster],
      tier: Number(tier),
      body,
    }))
  })
  const inFull = ({ name, body }) => {
    const list = LISTS[/Same as \[?(\S+) version/.exec(body)?.[1]]
    const other = list && printed.find((each) => each.name === name && each.list === list)
    return other ? inFull(other) : body
  }
  return acrossLists(printed.map((spell) => ({ ...spell, ...figuresIn(inFull(spell)) })))
}
