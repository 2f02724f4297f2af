import { FOES, LOOT } from './sessions.ts'

export function prep({ run, pick, maybe, any, session, name, prose }) {
  const part = () => any('plan_part WHERE session_id IS NULL', 'prep.add')
  const encounter = () => {
    const waiting = any("plan_part WHERE kind = 'encounter' AND session_id IS NULL")
    return maybe(waiting) ?? run('prep.add', { kind: 'encounter', title: name() }).id
  }
  const foes = () => pick([...FOES, '1d4 goblins', 'ogre'])
  const treasure = () => pick([...LOOT, '2d6 gp'])
  const foeLine = () => any("plan_line WHERE kind = 'foes'", 'plannedFoes.add')
  const lootLine = () => any("plan_line WHERE kind = 'loot'", 'plannedLoot.add')
  return {
    'prep.add': () => ({
      kind: pick(['scene', 'encounter', 'parcel']),
      title: name(),
      body: prose(),
    }),
    'prep.edit': () => ({ id: part(), title: maybe(name()), body: prose() }),
    'prep.move': () => ({ id: part(), way: pick(['up', 'down']) }),
    'prep.remove': () => ({ id: part() }),
    'prep.use': () => {
      pick([foeLine, lootLine])()
      return { id: part(), sessionId: maybe(session()) }
    },
    'prep.putBack': () => ({ id: any('plan_part WHERE session_id NOT NULL', 'prep.use') }),
    'prep.removeLine': () => ({ id: pick([foeLine, lootLine])() }),
    'plannedFoes.add': () => ({ partId: encounter(), text: foes() }),
    'plannedFoes.rewrite': () => ({ id: foeLine(), text: foes() }),
    'plannedLoot.add': () => ({ partId: encounter(), text: treasure() }),
    'plannedLoot.rewrite': () => ({ id: lootLine(), text: treasure() }),
  }
}
