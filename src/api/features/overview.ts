import { nothing } from '../../campaign/inputs.ts'
import { viewLastSession } from '../../campaign/overview/last-session.ts'
import { needs } from '../../campaign/overview/needs.ts'
import { span, trends } from '../../campaign/overview/trends.ts'
import { query } from '../procedure.ts'

export const overview = {
  'overview.needs': query('What waits for the GM', nothing, needs),
  'overview.lastSession': query('The latest session and its award', nothing, viewLastSession),
  'overview.trends': query('XP, wealth and attendance by session', span, trends),
}
