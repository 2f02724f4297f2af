import { flagsWhere } from '../../../src/campaign/records/flags.ts'

export function corrections({ campaign, pick }) {
  return {
    'flags.letStand': () => pick(flagsWhere(campaign)),
    'upgrade.dismiss': () => ({}),
  }
}
