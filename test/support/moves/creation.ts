const LISTS = [
  'rope, 2 torches',
  'Sword\nShield',
  'lute 3 gp',
  'mystery box 0 gp\n3 daggers 7 sp each',
]

export function creation({ run, pick, who, member }) {
  return {
    'shopping.buy': () => {
      const characterId = who()
      run('treasury.pay', { to: member(characterId).accountId, sum: '20 gp' })
      return { characterId, text: pick(LISTS) }
    },
  }
}
