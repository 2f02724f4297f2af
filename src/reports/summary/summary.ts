import type { Campaign } from '../../campaign/campaign.ts'
import { lastSession, sessionOf } from '../../campaign/records/sessions.ts'
import type { Reader } from '../edition.ts'
import type { Copy } from '../report.ts'
import { Careers } from './careers.ts'
import { chapterFor, reckon, type Chapter } from './chapter.ts'
import { standingsOf, type Standing } from './standings.ts'
import { threadsFor, type Threads } from './threads.ts'

export interface Summary {
  chapter: Chapter
  standings: Standing[]
  threads: Threads
}

export function sessionSummary(campaign: Campaign, id: number, reader: Reader): Copy<Summary> {
  const session = sessionOf(campaign, id)
  const reckoning = reckon(campaign, session, new Careers(campaign, session.number))
  const chapter = chapterFor(campaign, reckoning, reader)
  return {
    title: chapter.title,
    content: {
      chapter,
      standings: standingsOf(campaign, reckoning, reader),
      // A thread has no dates, so only the latest session can say which are open.
      threads: lastSession(campaign)?.id === id ? threadsFor(reader) : { listed: [], more: 0 },
    },
  }
}
