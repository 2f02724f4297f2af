import { expect, test } from 'vitest'
import { bx } from '../../support/rulesets.ts'
import { contentsOf, newTable } from '../../support/table.ts'

function shopper() {
  const table = newTable(bx)
  const characterId = table.join('Ann', { coins: '100 gp' })
  return {
    ...table,
    characterId,
    price: (text) => table.run('shopping.price', { characterId, text }),
    buy: (text) => table.run('shopping.buy', { characterId, text }),
  }
}

test.each([
  ['sword', ['Sword: 10 gp']],
  ['- 2 daggers', ['2 × Dagger: 6 gp']],
  ['oil x3', ['3 × Oil (flask): 6 gp']],
  ['Rope (50′)', ['Rope (50′): 1 gp']],
  ['10 ft pole', ['Pole (10′): 1 gp']],
  ['chain mail, shield, 12 torches', ['Chainmail: 40 gp', 'Shield: 10 gp', '12 × Torch: 2 gp']],
  ['arrows', ['20 × Arrow: 5 gp']],
  ['7 torches', ['12 × Torch: 2 gp']],
  ['sword 8 gp', ['Sword: 8 gp']],
  ['3 torches 2 sp each', ['3 × Torch: 6 sp']],
  ['lute 12 gp', ['lute: 12 gp']],
])('%s is priced', (text, expected) => {
  const [{ meaning }] = shopper().price(text).lines
  expect(meaning?.map(({ text, price }) => `${text}: ${price}`)).toEqual(expected)
})

test.each(['2 lutes', 'makeshift raft', 'sword +1'])(
  '%s has no price, so one is asked for',
  (text) => {
    const { price, buy } = shopper()
    expect(price(text).lines).toMatchObject([
      { sure: false, proposal: { doubtful: [{ field: 'price' }] } },
    ])
    expect(() => buy(`sword\n${text}`)).toThrow(/^Line 2: The library has no price/)
  },
)

test('a proposal that is given its price becomes a sure line', () => {
  const { run, price } = shopper()
  const [row] = price('2 lutes').lines[0].proposal.rows
  const [{ line }] = run('purchase.write', { rows: [{ ...row, price: '7 gp' }] })
  expect(price(line).total.value).toBe(7)
})

test.each(['50 gp', '1d6 torches', 'sword %%stolen%%'])('%s is not bought', (text) => {
  expect(shopper().price(text).lines).toMatchObject([{ sure: false }])
})

test('the total is set against the purse, and a list beyond it is refused whole', () => {
  const { price, buy, campaign } = shopper()
  const [list, before] = ['plate mail\nlong bow\n20 arrows', contentsOf(campaign)]
  expect(price(list)).toMatchObject({ total: { value: 105 }, left: { value: -5 } })
  expect(() => buy(list)).toThrow('This comes to 105 gp, and Ann has 100 gp.')
  expect(contentsOf(campaign)).toEqual(before)
})

test('a list is bought as one undo step', () => {
  const { run, buy, campaign, member, characterId } = shopper()
  const before = contentsOf(campaign)
  buy('sword\n7 torches\nlute 12 gp')
  expect(member(characterId).purse.value).toBe(100 - 10 - 2 - 12)
  expect(run('play.get', { id: characterId }).gear).toMatchObject([
    { name: 'Sword', kind: 'weapon' },
    { name: 'Torch', quantity: 12 },
    { name: 'lute' },
  ])
  run('history.undo')
  expect(contentsOf(campaign)).toEqual(before)
})

test('each purchase can be corrected in the treasury as it stands', () => {
  const { run, buy, campaign, member, characterId } = shopper()
  buy('7 torches\nrope\n30 bolts\n20 sling stones')
  for (const id of campaign.store.column("SELECT id FROM event WHERE kind = 'purchase'"))
    run('treasury.correct', { id, terms: run('treasury.dealing', { id }) })
  expect(member(characterId).purse.value).toBe(100 - 2 - 1 - 10)
})
