import { PIXEL } from '../pixel.ts'

export function play({ run, rows, pick, maybe, flip, any, who, name, prose }) {
  /** The input of a command on some character's sheet. */
  const whose = (input = {}) => ({ characterId: who(), ...input })
  const someSpell = () => {
    const id = any('character_spell', 'spells.learn')
    const columns = 'character_id AS characterId, class_id AS classId, name'
    return rows(`SELECT ${columns} FROM character_spell WHERE id = ${id}`)[0]
  }
  const field = () => any('sheet_field', 'fields.add')
  const key = () => pick(['ac', 'speed', 'load'])
  return {
    'play.changeHp': () => whose({ how: pick(['to', 'by']), amount: pick([-3, 2, 40]) }),
    'play.rest': () => ({ characterIds: [who(), who()], full: flip() }),
    'play.overrule': () => whose({ key: key(), how: pick(['to', 'by']), amount: 2, why: name() }),
    'play.followRules': () => whose({ key: key() }),
    'play.writeNotes': () => whose({ notes: prose() }),
    'play.setPortrait': () =>
      whose({ picture: flip() ? run('pictures.add', { base64: PIXEL }).name : null }),
    'gear.place': () => ({
      ...pick(
        rows(`SELECT character_id AS characterId, item_id AS itemId FROM derived_goods
              JOIN account ON id = account_id WHERE character_id NOT NULL`),
      ),
      place: pick(['worn', 'carried', 'stowed']),
    }),
    'gear.carryCoins': () => whose({ coins: pick([null, 0, 900]) }),
    'gear.countAs': () => ({ id: any('item'), countsAs: pick(['', 'Dagger', 'Shield +1']) }),
    'spells.learn': () =>
      whose({ name: pick(['Sleep', 'Light', name()]), tier: maybe(1), prepared: maybe(1) }),
    'spells.forget': someSpell,
    'spells.prepare': () => ({ ...someSpell(), prepared: pick([0, 2]), used: maybe(1) }),
    'spells.spendSlots': () => {
      const characterId = who()
      const poolId = run('play.get', { id: characterId }).pools[0]?.id ?? 'none'
      return { characterId, poolId, tier: 1, spent: pick([0, 1]) }
    },
    'fields.add': () => ({ name: name(), onRoster: flip(), shared: flip() }),
    'fields.edit': () => ({ id: field(), name: maybe(name()), shared: flip() }),
    'fields.remove': () => ({ id: field() }),
    'fields.fill': () => whose({ fieldId: field(), value: name() }),
  }
}
