import { untrainedPick } from './advancement.ts'

export const OWN_JOB = { kind: 'own', name: 'Mending the boat', days: 3, sum: '7 cp' }

const RESEARCH = { kind: 'ruled', jobId: 'research', rank: 1 }
const CAROUSING = { kind: 'carousing', sum: '150 gp', placeId: 'village' }

export function downtime({ run, join, campaign, pick, play, maybe, any, who, account, sum }) {
  const job = () => ({ id: any("event WHERE kind = 'job'", 'downtime.begin') })
  const training = () => {
    const { characterId, optionId } = untrainedPick({ campaign, pick, play })
    return { characterId, job: { kind: 'training', optionId } }
  }
  const other = () => ({ characterId: who(), job: pick([RESEARCH, CAROUSING, OWN_JOB, OWN_JOB]) })
  /** A job whose check is due. */
  const checked = () => {
    const { id: classId } = campaign.rules.classes.find(({ spells }) => spells) ?? {}
    const characterId = join('Sage', { classId, coins: '2000 gp' })
    run('downtime.begin', { characterId, job: RESEARCH })
    const id = campaign.store.value("SELECT max(id) FROM event WHERE kind = 'job'")
    run('calendar.advance', { to: '+40' })
    return { id }
  }
  return {
    'downtime.begin': () => ({ ...pick([training, other, other])(), payerId: maybe(null) }),
    'downtime.roll': () => ({ ...pick([job, checked, checked])(), face: maybe(pick([1, 20])) }),
    'downtime.retry': () => {
      const due = pick([job, checked, checked])()
      run('downtime.roll', { ...due, face: 1 })
      return due
    },
    'downtime.finish': job,
    'downtime.abandon': job,
    'downtime.setDates': () => ({
      ...job(),
      start: pick(['-9', '+0', '+4']),
      due: pick(['+2', '+30']),
    }),
    'downtime.reopen': job,
    'downtime.remove': job,
    'upkeep.set': () => ({
      id: maybe(any('upkeep')),
      name: 'Board',
      sum: sum(),
      from: account(),
      to: account(),
      every: pick([1, 7, 'month']),
    }),
    'upkeep.stop': () => ({ id: any('upkeep', 'upkeep.set') }),
  }
}
