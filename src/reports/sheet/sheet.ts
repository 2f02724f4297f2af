import type { Campaign } from '../../campaign/campaign.ts'
import { viewCharacter } from '../../campaign/party/character.ts'
import { goalsOf } from '../../campaign/party/goals.ts'
import { viewPlay, type PlayView } from '../../campaign/play/view.ts'
import { holdingOf } from '../../campaign/treasury/holdings.ts'
import type { Block } from '../../markdown/document.ts'
import {
  INJURIES,
  pickLines,
  type Fact,
  type SheetView,
} from '../../rules/advancement/sheet-view.ts'
import type { Remark, ReportContext } from '../context.ts'
import { debtsOf, type Debt } from '../goods.ts'
import { fieldRemark } from '../party/fields.ts'
import { asOfText, postOf, viewProgress, type ProgressView } from '../party/member.ts'
import { dotted, type ReportContent } from '../report.ts'
import { sheetFigures, type SheetFigures } from './figures.ts'
import { sheetGear, type SheetGear } from './gear.ts'
import { historyOf, type HistoryRow } from './history.ts'
import { sharedNotesOn, type SharedNote } from './shared-notes.ts'
import { sheetSpells, type SpellGroup } from './spells.ts'

interface Sheet extends Pick<SheetView, 'ranks'> {
  name: string
  dateline: string
  portrait: string | null
  fields: Remark[]
  progress: ProgressView
  figures: SheetFigures
  /** What the marks among the abilities mean. */
  legend: string
  /** Short figures, such as the proficiency bonus. */
  facts: Fact[]
  /** Such as a thief's chances. */
  classTable: Fact[]
  injuries: string
  spells: SpellGroup[]
  gear: SheetGear
  debts: Debt[]
  entries: Fact[]
  cautions: string[]
  notes: Block[]
  goals: { own: Block[]; party: Block[] }
  history: HistoryRow[]
  sharedNotes: SharedNote[]
}

function featureLines({ features }: PlayView): Fact[] {
  return [...Map.groupBy(features, ({ from }) => from)].map(([label, own]) => ({
    label,
    text: own.map(({ name }) => name).join(', '),
  }))
}

function spellsAndFeats({ picks }: SheetView, play: PlayView): string[] {
  return [
    ...play.casters.flatMap(({ spells }) => spells),
    ...play.otherSpells,
    ...picks.flatMap(({ entries }) => entries),
    ...play.features,
  ].map(({ name }) => name)
}

export function characterSheet(
  campaign: Campaign,
  id: number,
  context: ReportContext,
): ReportContent<Sheet> {
  const [character, play] = [viewCharacter(campaign, { id }), viewPlay(campaign, { id })]
  const { name, sheet, status, player, accountId } = character
  const { abilities, ranks, cautions } = sheet
  const injuries = sheet.details.findLast(({ label }) => label === INJURIES)
  const progress = viewProgress(campaign.rules, character.progress)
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
      portrait: context.pictures.scaled(play.portrait, 'portrait'),
      fields: play.fields.flatMap((field) => fieldRemark(field, field.value)),
      // Elsewhere a column's heading says what is counted.
      progress: { ...progress, held: progress.held.replace(/ of [\d,]+$/, '$& XP') },
      figures: sheetFigures(play, abilities, context),
      legend: dotted(
        abilities.some((ability) => ability.ofClass) && `◆ ${sheet.ofClassName}`,
        abilities.some((ability) => ability.walled) && '* can rise no more',
      ),
      facts: [...play.byLevel, ...play.byAbility],
      classTable: play.byClass,
      injuries: injuries?.text ?? '',
      spells: sheetSpells(campaign, play),
      gear: sheetGear(play, holdingOf(campaign, { id: accountId }), context),
      debts: debtsOf(context, accountId),
      entries: [
        ...featureLines(play),
        ...pickLines(sheet),
        ...sheet.details.filter((it) => it !== injuries),
      ],
      ranks,
      cautions,
      notes: context.prose(play.notes, `The text of the notes on ${name}`),
      goals: { own: goals(id), party: goals(null) },
      history: historyOf(character, context),
      sharedNotes: sharedNotesOn(spellsAndFeats(sheet, play), context),
    },
  }
}
