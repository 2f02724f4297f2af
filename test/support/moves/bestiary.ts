export function bestiary({ pick, maybe, any, name, prose }) {
  const monster = () => ({
    name: name(),
    rating: maybe(pick(['', '35 xp', '2 HD', 'CR 1'])),
    hp: maybe(pick(['7', '2d8'])),
    ac: maybe('6'),
    notes: prose(),
  })
  const known = () => any('monster', 'bestiary.add')
  return {
    'bestiary.add': monster,
    'bestiary.addMany': () => ({ monsters: [monster(), monster()] }),
    'bestiary.edit': () => ({ ...monster(), id: known(), name: maybe(name()) }),
    'bestiary.remove': () => ({ id: known() }),
  }
}
