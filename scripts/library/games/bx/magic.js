import { Catalogue } from '../../../../src/rules/library/catalogue.ts'
import { sections, tables } from '../../source.js'
import { filled, titled } from '../../wording.js'

/** From the table of encumbrance, and the rules for charges. */
const LOADS = { potion: 10, rod: 20, scroll: 1, staff: 40, wand: 10 }
const CHARGES = { rod: '1d10', staff: '3d10', wand: '2d10' }

const bonusIn = (name) => Number(/[+-]\d/.exec(name)?.[0] ?? 0)

/** "Sword +1, Flaming" is "Sword +1 (Flaming)", since a comma would part it in a list. */
function armsName(written) {
  return titled(written.replace(/ \(.*\)/, '').replace('vs.', 'vs'))
    .replace(/^(.*), Cursed$/, 'Cursed $1')
    .replace(/^(Arrow|Crossbow Bolt)s/, '$1')
    .replace(/, (.*)/, ' ($1)')
}

function weapon(written, catalogue) {
  const name = armsName(written)
  const base = catalogue.named(/^(?:Cursed )?(.*?) [+-]/.exec(name)[1]).name
  const tags = [base === 'Sword' ? 'sword' : 'weapon', ...(bonusIn(name) < 0 ? ['cursed'] : [])]
  return { name, tags, base, bonus: bonusIn(name) }
}

/** A row such as "Armor +1, Shield +2" is two things, and its armor may be of any type. */
function armour(written, gear) {
  return written.split(/(?:,| with) (?=Shield)/).flatMap((piece) => {
    const kind = piece.includes('Shield') ? 'shield' : 'armour'
    const isCursed = piece.startsWith('Cursed')
    return gear
      .filter((each) => each.kind === kind)
      .map(({ name, aliases, ac, load }) => ({
        name: piece.replace(/Armor|Shield/, name).replace(/, (AC 9).*/, ' ($1)'),
        aliases: isCursed ? [] : aliases.map((each) => piece.replace('Armor', each)),
        tags: ['armor', ...(isCursed ? ['cursed'] : [])],
        base: name,
        bonus: piece.includes('AC 9') ? (kind === 'shield' ? 0 : 10) - ac : bonusIn(piece),
        load: isCursed || kind === 'shield' ? undefined : load / 2,
      }))
  })
}

function scrollName(written) {
  return written
    .replace(/^\d Spells?$/, (spells) => `Spell Scroll (${spells.toLowerCase()})`)
    .replace(/^Prot\./, 'Scroll of Protection')
    .replace(':', '')
}

function ringName(written) {
  return `Ring of ${written}`
    .replace('Control', 'Controlling')
    .replace(/Wishes.*/, 'Wishes')
    .replace(/, (.*)/, ' ($1)')
}

export function magic(source, { gear }) {
  const listed = (page) =>
    tables(source.text(`8*/${page}*.md`))[0]
      .slice(1)
      .map((row) => row[2])
  const pages = sections(source.texts('8*/*/*.md').join('\n'), 1)
  const catalogue = new Catalogue(gear)

  const item = (name, tag) => {
    const { body = '' } = pages.find(({ title }) => title === name) ?? {}
    const facts = filled({
      Charges: /No charges/.test(body) ? '' : CHARGES[tag],
      Dice: /\d+d\d+(\+\d)?(?= (hit points|damage))/.exec(body)?.[0],
    })
    const tags = [tag, ...(/\bcursed?\b/i.test(`${name} ${body.slice(0, 80)}`) ? ['cursed'] : [])]
    return { name, tags, load: LOADS[tag], facts }
  }

  const items = [
    ...listed('5. ').flatMap((row) => armour(row, gear)),
    ...listed('6. ').map((row) => item(row.replace(/: (.*)/, ' ($1)'), 'miscellaneous')),
    ...listed('7. ').map((row) => item(`Potion of ${row}`, 'potion')),
    ...listed('8. ').map((row) => item(ringName(row), 'ring')),
    ...listed('9. ').map((row) => item(row, row.split(' ')[0].toLowerCase())),
    ...listed('10 ').map((row) => item(scrollName(row), 'scroll')),
    ...[...listed('11. '), ...listed('12. ')].map((row) => weapon(row, catalogue)),
  ]
  return [...new Map(items.map((each) => [each.name, each])).values()]
}
