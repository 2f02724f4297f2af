import Papa from 'papaparse'
import { diceOf } from '../../check.js'

const LISTS = { Cleric: 'cleric', 'Magic-User': 'magic-user', Druid: 'druidic' }

function secondBestiary(check, csv) {
  for (const { Name, HD, AC, HP, XP } of Papa.parse(csv.trim(), { header: true }).data) {
    const entry = check.find('monsters', Name)
    if (!entry) continue
    const [weakest] = HD.split(/-|\/(?=\d\d)/)
    check.agree('monsters', entry, {
      rating: [entry.rating.replace('½', '1/2'), `${weakest} HD`],
      ac: [entry.ac, Number(AC) || ''],
      hp: [entry.hp, Number(HP) || weakest * 4],
      xp: [check.xpOf(entry), Number(XP) || weakest * weakest * 10],
    })
  }
}

function attackLines(check, text) {
  const blocks = /^## (.+)\n+.+\nAtk (.+) \| Mv (.+) \| Ml (\d+)/gm
  for (const [, name, attacks, movement, morale] of text.matchAll(blocks)) {
    const entry = check.find('monsters', name)
    if (!entry) continue
    const ours = entry.attacks.filter(({ name }) => name !== 'Breath').flatMap(Object.values)
    check.agree('monsters', entry, {
      attacks: [diceOf(ours.join(' ')), diceOf(attacks)],
      movement: [entry.movement, movement],
      morale: [entry.morale, morale],
    })
  }
}

function spellIndex(check, text) {
  const spells = check.library('spells').all
  for (const [, tier, lists] of text.matchAll(/^## Tier (\d)\n((?:- .*\n?)+)/gm)) {
    for (const [, caster, listed] of lists.matchAll(/\*\*(.+):\*\* (.*)/g)) {
      const list = LISTS[caster]
      const indexed = listed.split(', ').map((name) => check.find('spells', name)?.name)
      const ours = spells
        .filter(({ tiers }) => tiers[list] === Number(tier))
        .map(({ name }) => name)
      check.agree('spells', { name: `${caster} ${tier}` }, { list: [ours.sort(), indexed.sort()] })
    }
  }
}

function priceLists(check, text) {
  for (const [, cell, price, figure] of text.matchAll(/^\| (.+?) \| (\d+ gp) \| (.+?) \|/gm)) {
    const name = cell.replace(/\*| \(\d+( uses)?\)/g, '')
    const entry = check.find('gear', name)
    if (!entry) continue
    const { kind, damage, twoHanded, ac, bundle } = entry
    check.agree('gear', entry, {
      price: [entry.price, price],
      bundle: [bundle, /\((\d+)\)/.exec(cell)?.[1] ?? 1],
      ...(kind === 'weapon' && { damage: [diceOf(`${damage} ${twoHanded}`), diceOf(figure)] }),
      ...(ac && { ac: [ac, parseInt(figure)] }),
    })
  }
}

function potions(check, text) {
  const [table] = /^## Potions[^#]+/m.exec(text)
  for (const [, cells] of table.matchAll(/^\| \d \| (.*) \|$/gm))
    for (const cell of cells.split(' | ')) check.find('magic', `Potion of ${cell.split(' (')[0]}`)
}

export function compare(check, source, sourceIn) {
  secondBestiary(check, sourceIn('bestiary-oswr').text('monsters.csv'))
  attackLines(check, source.text('refereeing/bestiary/monsters-*.md'))
  spellIndex(check, source.text('players/spell-index.md'))
  priceLists(check, source.text('players/{weapons,armor,adventuring-gear}.md'))
  potions(check, source.text('refereeing/treasure/treasure-tables.md'))
}
