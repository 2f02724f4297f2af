import { someDay } from '../../campaign/calendar/month.ts'
import { whereabouts } from '../../campaign/calendar/whereabouts.ts'
import { beginJob, newJob, previewJob, retryJob } from '../../campaign/downtime/beginning.ts'
import * as changing from '../../campaign/downtime/changing.ts'
import { jobRoll, rollForJob } from '../../campaign/downtime/ending.ts'
import { offersOf } from '../../campaign/downtime/offers.ts'
import { listUpkeep, setUpkeep, stopUpkeep, upkeepTerms } from '../../campaign/downtime/upkeep.ts'
import { jobFilter, listJobs } from '../../campaign/downtime/view.ts'
import { byId, nothing } from '../../campaign/inputs.ts'
import { command, correcting, query } from '../procedure.ts'

export const downtime = {
  'downtime.offers': query('Who can take up which jobs', nothing, offersOf),
  'downtime.jobs': query('Jobs under way, and the last to end', jobFilter, listJobs),
  'downtime.whereabouts': query('Who is free on a day', someDay, whereabouts),
  'downtime.preview': query('What a job would take and bring', newJob, previewJob),

  'downtime.begin': command('Pay for a job and begin it', newJob, beginJob),
  'downtime.roll': command("Make a job's check", jobRoll, rollForJob),
  'downtime.retry': command('Pay for another try after a failed check', byId, retryJob),
  'downtime.finish': command('Finish a job now', byId, changing.finishJob),
  'downtime.abandon': command('Give a job up, with no refund', byId, changing.abandonJob),
  'downtime.setDates': correcting("Change a job's dates", changing.jobDates, changing.dateJob),
  'downtime.reopen': correcting("Take back a job's check and its end", byId, changing.reopenJob),
  'downtime.remove': correcting('Delete a job, as if never begun', byId, changing.removeJob),

  'upkeep.list': query('Wages and upkeep', nothing, listUpkeep),
  'upkeep.set': command('Arrange or change a regular payment', upkeepTerms, setUpkeep),
  'upkeep.stop': command('Stop a regular payment', byId, stopUpkeep),
}
