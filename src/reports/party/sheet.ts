import type { Campaign } from '../../campaign/campaign.ts'
import { viewCharacter, type CharacterView } from '../../campaign/party/character.ts'
import { isDebut, toldUnder } from '../../campaign/party/debut.ts'
import { goalsOf } from '../../campaign/party/goals.ts'
import { holdingOf } from '../../campaign/treasury/holdings.ts'
import type { Block } from '../../markdown/document.ts'
import { pickLines, type Fact, type SheetView } from '../../rules/advancement/sheet-view.ts'
import { figure } from '../../wording/words.ts'
import type { Remark, ReportContext } from '../context.ts'
import { debtsOf, goodsOf, type Debt, type Good } from '../goods.ts'
import { dotted, type ReportContent } from '../report.ts'
import { asOfText, postOf, viewProgress, type ProgressView } from './member.ts'

interface Sheet extends Pick<SheetView, 'abilities' | 'ranks' | 'cautions'> {
  name: string
  dateline: string
  figures: Fact[]
  progress: ProgressView
  /** What the marks among the abilities mean. */
  legend: string
  entries: Fact[]
  goals: { own: Block[]; party: Block[] }
  purse: { coins: string; value: string; goods: Good[]; debts: Debt[] }
  history: { when: string; title: string; isLevel: boolean; gains: string[]; remarks: Remark[] }[]
}

/** Levels and other events, with the XP that the GM gave or took among them. */
function historyOf(
  { id, story, xpLines }: CharacterView,
  context: ReportContext,
): Sheet['history'] {
  const turns = story.map((episode) => ({
    ...episode,
    ...(isDebut(episode) && { session: { number: toldUnder(context.campaign, id, episode) } }),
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

export function characterSheet(
  campaign: Campaign,
  id: number,
  context: ReportContext,
): ReportContent<Sheet> {
  const character = viewCharacter(campaign, { id })
  const { name, sheet, status, player, accountId } = character
  const { abilities, ranks, cautions } = sheet
  const holding = holdingOf(campaign, { id: accountId })
  const goals = (characterId: number | null): Block[] =>
    context.prose(
      goalsOf(campaign, { characterId }),
      `The list of ${characterId ? name : 'the party'}’s goals`,
    )
  return {
    title: `Character sheet: ${name}`,
    content: {
      name,
      dateline: dotted(
        sheet.classText,
        sheet.title,
        postOf(character),
        player && `played by ${player}`,
        status !== 'active' && status,
        asOfText(campaign),
      ),
      figures: [
        { label: 'Level', text: figure(sheet.level) },
        { label: sheet.hp.name, text: figure(sheet.hp.total) },
        ...(character.progress.by === 'xp' ? [{ label: 'XP', text: figure(character.xp) }] : []),
        ...sheet.figures,
      ],
      progress: viewProgress(campaign.rules, character.progress),
      abilities,
      legend: dotted(
        abilities.some((ability) => ability.ofClass) && `◆ ${sheet.ofClassName}`,
        abilities.some((ability) => ability.walled) && '* can rise no more',
      ),
      entries: [...sheet.details, ...pickLines(sheet)],
      ranks,
      cautions,
      goals: { own: goals(id), party: goals(null) },
      purse: {
        coins: holding.coinText,
        value: holding.coinValue.text,
        goods: goodsOf(holding, context),
        debts: debtsOf(context, accountId),
      },
      history: historyOf(character, context),
    },
  }
}
