import type { Campaign } from '../../campaign/campaign.ts'
import { memberOf } from '../../campaign/party/roster.ts'
import { sessionsAttended, sessionsInOrder } from '../../campaign/records/sessions.ts'
import type { Fact } from '../../rules/advancement/sheet-view.ts'
import { Refusal } from '../../rules/refusal.ts'
import { counted } from '../../wording/words.ts'
import type { ReportContext } from '../context.ts'
import { viewProgress, type ProgressView } from '../party/member.ts'
import { dotted, type Pausable, type ReportContent } from '../report.ts'
import { chaptersOf, type Chapter } from './chapter.ts'
import { threadsFor, type Threads } from './threads.ts'

export interface Missed {
  dateline: string
  /** Where the character stands today. */
  figures: Fact[]
  progress: ProgressView
  chapters: Chapter[]
  threads: Threads
}

/** The sessions since a character last played or, for a newcomer, all of them. */
export function* whatYouMissed(
  campaign: Campaign,
  characterId: number,
  context: ReportContext,
): Pausable<ReportContent<Missed>> {
  const { name, classText, purse, progress } = memberOf(campaign, characterId)
  const last = sessionsAttended(campaign, characterId).at(-1)
  const sessions = sessionsInOrder(campaign, last)
  if (sessions.length === 0) {
    const why =
      last === undefined ? 'no session has been played' : `they were at session ${last}, the latest`
    throw new Refusal('invalid', `${name} has nothing to catch up on: ${why}.`)
  }
  return {
    title: `What you missed: ${name}`,
    content: {
      dateline: dotted(
        `For ${name}`,
        `${counted(sessions.length, 'session')} ${last === undefined ? 'so far' : `since session ${last}`}`,
      ),
      figures: [
        { label: 'Class', text: classText },
        { label: 'Purse', text: purse.text },
      ],
      progress: viewProgress(campaign.rules, progress),
      chapters: yield* chaptersOf(campaign, sessions, context),
      threads: threadsFor(context),
    },
  }
}
