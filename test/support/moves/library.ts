export function library({ pick, maybe, any, name, sum, campaign }) {
  const FIGURES = {
    monsters: () => ({ rating: pick(['', '2 HD', 'CR 1']), attacks: [{ name: 'Bite' }] }),
    gear: () => ({ price: sum(), damage: maybe('1d6'), load: maybe('1/2') }),
    spells: () => ({ tiers: { cleric: 1, wizard: 2 }, dice: maybe('2d6') }),
    magic: () => ({ base: maybe('Dagger'), bonus: 1, effects: maybe({ ac: 1 }) }),
  }
  const kind = () => pick(Object.keys(FIGURES))
  const entry = (of) => ({
    name: pick([name(), 'Dagger', 'Rope', 'Light', `${name()} ${name()}`]),
    aliases: maybe([name()]),
    ...FIGURES[of](),
  })
  function known() {
    if (pick([true, false])) return { kind: 'monsters', id: any('monster', 'bestiary.add') }
    const id = any('library_entry', 'library.import')
    return { kind: campaign.store.value('SELECT kind FROM library_entry WHERE id = ?', id), id }
  }
  const withEntry = (which) => ({ ...which, entry: entry(which.kind) })
  return {
    'library.add': () => withEntry({ kind: kind() }),
    'library.edit': () => withEntry(known()),
    'library.remove': known,
    'library.import': () => ({
      yaml: JSON.stringify(Object.fromEntries(Object.keys(FIGURES).map((of) => [of, [entry(of)]]))),
      namesakes: pick(['keep', 'replace']),
    }),
  }
}
