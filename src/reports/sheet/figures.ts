// The numbers that a player reaches for in a fight.
import type { PlayView } from '../../campaign/play/view.ts'
import { unknownToPlayers } from '../../campaign/players/beliefs.ts'
import type { AbilityView, Fact } from '../../rules/advancement/sheet-view.ts'
import type { Figure } from '../../rules/figures/figure.ts'
import { figure } from '../../wording/words.ts'
import type { Remark, ReportContext } from '../context.ts'

interface Tile extends Fact {
  note: string
}

interface AttackRow {
  name: string
  /** Its name is one that the players have yet to learn. */
  secret: boolean
  toHit: string
  damage: string
  range: string
  tags: string
}

export interface SheetFigures {
  /** `now` is empty while they are at their most. */
  hp: { name: string; most: string; now: string }
  tiles: Tile[]
  abilities: (AbilityView & { save: string | null })[]
  /** Those that belong to no one ability. */
  saves: Fact[]
  /** Null in a game with no rules for them. */
  attacks: AttackRow[] | null
  cautions: Remark[]
  /** Why a figure is not what the rules give, or not what the players think. */
  remarks: Remark[]
}

const factOf = ({ label, text }: Figure): Fact => ({ label, text })

function tilesOf({ ac, thac0, speed, load }: PlayView): Tile[] {
  const plain = [ac, thac0, speed].flatMap((each) => (each ? { ...factOf(each), note: '' } : []))
  if (!load) return plain
  return [...plain, { ...factOf(load.carried), note: `of ${load.capacity.text} ${load.unit}` }]
}

function attacksOf({ attacks, gear }: PlayView): AttackRow[] {
  return attacks.map(({ itemId, name, toHit, damage, range, tags }) => ({
    name,
    secret: gear.some(({ id, knownAs }) => id === itemId && knownAs !== null),
    toHit: toHit.text,
    damage: damage.text,
    range: range ?? '',
    tags: tags.join(', '),
  }))
}

export function sheetFigures(
  play: PlayView,
  abilities: AbilityView[],
  context: ReportContext,
): SheetFigures {
  const { sheet: rules } = context.campaign.rules
  const { name, most, current } = play.hp
  const [ofAbilities, others] =
    rules?.saves?.by === 'abilities' ? [play.saves, []] : [[], play.saves]
  const unknown = unknownToPlayers(context.audience, play)
  return {
    hp: { name, most: figure(most), now: current.value === most ? '' : current.text },
    tiles: tilesOf(play),
    abilities: abilities.map((ability, at) => ({
      ...ability,
      save: ofAbilities[at]?.text ?? null,
    })),
    saves: others.map(factOf),
    attacks: rules?.attacks ? attacksOf(play) : null,
    cautions: play.cautions.map((text) => ({ text, secret: unknown.cautions.includes(text) })),
    remarks: unknown.remarks.map((text) => ({ text, secret: true })),
  }
}
