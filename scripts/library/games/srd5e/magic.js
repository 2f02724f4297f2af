import { Catalogue } from '../../../../src/rules/library/catalogue.ts'
import { filled, plainDice } from '../../wording.js'
import { priceOf, rowsOf } from './open5e.js'

const BONUS = /\+(\d) bonus to (?:attack (?:rolls )?and damage rolls|AC)/

function item({ name, desc, category, weapon, armor, ...row }, catalogue) {
  const isWielded = category === 'staff' && /(?:magic|as a) quarterstaff/.test(desc)
  const used = weapon ?? armor ?? (category === 'shield' ? 'shield' : isWielded && 'quarterstaff')
  const id = used && used.replace('srd_', '')
  const base = id ? (catalogue.named(id) ?? catalogue.named(`${id} armor`)).name : undefined
  const plus = /\(\+(\d)\)$/.exec(name)?.[1]
  return {
    // The source writes "Crossbow-Hand (+1)" and "Vicious Weapon (War-Pick)".
    name: plus
      ? `${base ?? name.slice(0, -5)} +${plus}`
      : name.replace(/\(.*\)/, (own) => (base ? `(${base.replace(' Armor', '')})` : own)),
    tags: [
      armor ? 'armor' : name.startsWith('Potion') ? 'potion' : category.replace('-', ' '),
      row.rarity.replace('-', ' '),
      ...(row.requires_attunement ? ['attunement'] : []),
    ],
    base,
    bonus: base ? Number(plus ?? BONUS.exec(desc)?.[1] ?? 0) : 0,
    load: base ? undefined : Number(row.weight) || undefined,
    facts: filled({
      Price: Number(row.cost) && priceOf(row.cost),
      Charges: /(?:has|starts with) (\d+|\dd\d+(?: [+-] \d)?) charges/
        .exec(desc)
        ?.map(plainDice)[1],
      'Regains daily': /regains (\dd\d+(?: \+ \d+)?) expended charges/
        .exec(desc)
        ?.map(plainDice)[1],
    }),
  }
}

export function magic(source, { gear }) {
  const catalogue = new Catalogue(gear)
  const items = rowsOf(source, 'MagicItem').map((row) => item(row, catalogue))
  // The SRD has these as well, and the source does not.
  const rarities = ['uncommon', 'rare', 'very rare', 'legendary']
  const protective = gear
    .filter(
      ({ kind, tags }) => kind === 'armour' || kind === 'shield' || tags.includes('ammunition'),
    )
    .flatMap(({ name, kind }) =>
      [1, 2, 3].map((bonus) => ({
        name: `${name} +${bonus}`,
        tags: [
          { armour: 'armor', gear: 'ammunition' }[kind] ?? kind,
          rarities[kind === 'armour' ? bonus : bonus - 1],
        ],
        base: name,
        bonus,
      })),
    )
  return [...items, ...protective]
}
