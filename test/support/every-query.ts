import { table as procedures } from '../../src/api/table.ts'
import { Refusal } from '../../src/rules/refusal.ts'

const IDS = [1, 2, 3, 4, 5]
const INPUTS = [
  {},
  ...IDS.map((id) => ({ id, sessionId: id, characterId: id, accountId: id, figure: 'hp' })),
  { text: 'the ogers' },
]

/** Asks every query about the first few of whatever it takes. It throws any fault. */
export function askEverything({ run }) {
  for (const [name, { kind, input }] of Object.entries(procedures)) {
    if (kind !== 'query') continue
    const taken = INPUTS.flatMap((given) => input.safeParse(given).data ?? [])
    for (const asked of new Set(taken.map((each) => JSON.stringify(each)))) {
      try {
        run(name, JSON.parse(asked))
      } catch (error) {
        if (!(error instanceof Refusal))
          throw new Error(`${name} hit a fault on ${asked}`, { cause: error })
      }
    }
  }
}
