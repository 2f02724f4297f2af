import { toldUnder } from '../../campaign/party/debut.ts'
import { goalsOf } from '../../campaign/party/goals.ts'
import { roster, type PartyMember } from '../../campaign/party/roster.ts'
import { oneByOne } from '../../campaign/progress.ts'
import { almanacIfAny } from '../../campaign/records/almanac.ts'
import { chapterOf } from '../../campaign/records/order.ts'
import { datedDetails } from '../../campaign/story/career.ts'
import { careerOf } from '../../campaign/story/turns.ts'
import { pickLines, viewSheet, type Fact } from '../../rules/advancement/sheet-view.ts'
import type { Sheet } from '../../rules/advancement/sheet.ts'
import { signed } from '../../wording/words.ts'
import type { ExportContext } from './context.ts'
import { playFor, type PlayRecord } from './play.ts'

/** Something in a character's past, and the number of the session in or after which it came. */
export interface StoryLine {
  session: number | null
  text: string
  secret?: true
}

export interface CharacterRecord extends Pick<
  PartyMember,
  'name' | 'player' | 'role' | 'employer' | 'status' | 'level' | 'xp' | 'hp'
> {
  class: string
  purse: number
  abilities: Fact[]
  sheet: Fact[]
  play: PlayRecord
  goals: string
  story: StoryLine[]
}

function sheetOf(
  { campaign }: ExportContext,
  sheet: Sheet,
): Pick<CharacterRecord, 'abilities' | 'sheet'> {
  const view = viewSheet(campaign.rules, sheet)
  const { abilities, figures, details, ranks } = view
  const ranked = ranks
    .flatMap((category) => [category, ...category.skills])
    .flatMap(({ name, ranks }) => (ranks === 0 ? [] : { label: name, text: String(ranks) }))
  return {
    abilities: abilities.map(({ name, text }) => ({ label: name, text })),
    sheet: [...figures, ...details, ...pickLines(view), ...ranked].filter(({ text }) => text),
  }
}

/** By id. */
export function charactersFor(context: ExportContext): Map<number, CharacterRecord> {
  const { campaign, isGm, tell } = context
  const almanac = almanacIfAny(campaign)
  return new Map(
    oneByOne(tell, 'Reading the characters', roster(campaign), (member) => {
      const { id, name, player, role, employer, status, level, xp, hp } = member
      const career = careerOf(campaign, id)
      const turns = career.episodes.map((episode) => {
        const { at, title } = episode
        const details = datedDetails(almanac, episode)
        const text = details.length > 0 ? `${title}: ${details.join(' · ')}` : title
        return { at, chapter: toldUnder(campaign, id, episode), text, secret: undefined }
      })
      const reasons = [
        ...career.episodes.flatMap(({ at, overrules = [] }) =>
          overrules.map((why) => ({ at, text: `Overruled: ${why}` })),
        ),
        ...career.xpLines
          .filter((line) => line.private)
          .map(({ at, amount, why }) => ({ at, text: `${signed(amount)} XP: ${why}` })),
      ].map((reason) => ({ ...reason, chapter: chapterOf(reason.at), secret: true as const }))
      const story = [...turns, ...(isGm ? reasons : [])]
        .sort((a, b) => a.at - b.at)
        .map(({ chapter, text, secret }) => ({
          session: chapter < 0 ? null : chapter,
          text,
          secret,
        }))
      const record = {
        ...{ name, player, role, employer, status, class: member.classText, level, xp, hp },
        purse: member.purse.value,
        ...sheetOf(context, career.sheet),
        play: playFor(context, id),
        goals: goalsOf(campaign, { characterId: id }),
        story,
      }
      return [id, record]
    }),
  )
}
