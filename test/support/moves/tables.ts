export function tables({ pick, maybe, any, name }) {
  const body = () => pick(['Rain\nFog\nHail', `1-3 [[${name()}]]\n4-6 2d6 goblins`])
  const table = () => any('random_table', 'tables.add')
  return {
    'tables.add': () => ({ name: name(), body: body() }),
    'tables.edit': () => ({
      id: table(),
      name: maybe(name()),
      body: maybe(body()),
      confirm: maybe(true),
    }),
    'tables.remove': () => ({ id: table() }),
  }
}
