import type { CharacterView } from '../../campaign/party/character.ts'
import { isDebut, toldUnder } from '../../campaign/party/debut.ts'
import { almanacIfAny } from '../../campaign/records/almanac.ts'
import { datedDetails } from '../../campaign/story/career.ts'
import type { Remark, ReportContext } from '../context.ts'

export interface HistoryRow {
  when: string
  title: string
  isLevel: boolean
  gains: string[]
  remarks: Remark[]
}

/** Levels and other events, with the XP that the GM gave or took among them. */
export function historyOf(
  { id, story, xpLines }: CharacterView,
  context: ReportContext,
): HistoryRow[] {
  const almanac = almanacIfAny(context.campaign)
  const turns = story.map((episode) => ({
    ...episode,
    ...(isDebut(episode) && { session: { number: toldUnder(context.campaign, id, episode) } }),
    details: datedDetails(almanac, episode),
    isLevel: episode.level !== undefined,
    remarks: context.overrules(episode),
  }))
  const gifts = xpLines.flatMap((line) => {
    const remarks = line.private ? context.reasons([line]) : []
    return remarks.length > 0 ? { ...line, title: '', isLevel: false, details: [], remarks } : []
  })
  return [...turns, ...gifts]
    .sort((a, b) => a.at - b.at)
    .map(({ session, title, isLevel, details, remarks }) => ({
      when: session ? `Session ${session.number}` : 'At the start',
      title,
      isLevel,
      gains: details,
      remarks,
    }))
}
