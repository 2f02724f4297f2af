import type { GearView, PlayView } from '../../campaign/play/view.ts'
import type { Holding } from '../../campaign/treasury/holdings.ts'
import { PLACES } from '../../rules/figures/kit.ts'
import { counted, figure, lotText } from '../../wording/words.ts'
import type { Remark, ReportContext } from '../context.ts'
import { dotted } from '../report.ts'

interface GearLine {
  text: string
  note: string
  load: string
  remarks: Remark[]
}

export interface SheetGear {
  /** `spare` is how many blank lines follow, at least. */
  places: { heading: string; lines: GearLine[]; spare: number }[]
  coins: string
  /** What the coins are worth, and how many of them are a load. */
  aboutCoins: string
}

const LISTS = {
  worn: { heading: 'Worn', spare: 1 },
  carried: { heading: 'Carried', spare: 3 },
  stowed: { heading: 'Stowed', spare: 1 },
}

export function sheetGear(play: PlayView, holding: Holding, context: ReportContext): SheetGear {
  const values = new Map(holding.items.map(({ id, value }) => [id, value?.text]))
  const lineOf = ({ id, name, knownAs, quantity, magic, kind, load }: GearView): GearLine => ({
    text: lotText(quantity, knownAs ?? name),
    // The price of rope is no help in play, but that of a chalice is.
    note: dotted(magic && 'magic', (magic || knownAs !== null || !kind) && values.get(id)),
    load: load ? figure(load) : '',
    remarks: context.truth(id),
  })
  const hasPlaces = play.ac || play.load || play.gear.some(({ place }) => place !== 'carried')
  const { coinText, coinValue } = holding
  return {
    places: hasPlaces
      ? PLACES.map((place) => ({
          ...LISTS[place],
          lines: play.gear.filter((item) => item.place === place).map(lineOf),
        }))
      : [{ heading: 'Possessions', spare: 9, lines: play.gear.map(lineOf) }],
    coins: coinText,
    aboutCoins: dotted(
      coinText !== coinValue.text && `worth ${coinValue.text}`,
      play.load &&
        play.load.coins < play.coins.owned &&
        `${counted(play.load.coins, 'coin')} carried`,
    ),
  }
}
