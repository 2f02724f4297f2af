import { enlist, isSeatedLate, recruit } from '../../campaign/creation/enlisting.ts'
import { characterRoll, outfitTrial, rollOne, tryOutfit } from '../../campaign/creation/rolling.ts'
import { buyList, priceList, shopping } from '../../campaign/creation/shopping.ts'
import { vacancyBeside } from '../../campaign/creation/vacancy.ts'
import { byId } from '../../campaign/inputs.ts'
import { command, correcting, query } from '../procedure.ts'

export const creation = {
  'party.roll': query('Roll whatever is not given of a new character', characterRoll, rollOne),
  'party.tryOutfit': query(
    'The kits and spells that a new character could have, and what their gear would cost',
    outfitTrial,
    tryOutfit,
  ),
  'party.vacancy': query(
    "The session that a character's replacement or hireling would join",
    byId,
    vacancyBeside,
  ),
  'party.add': correcting('Add a character, at any level', recruit, enlist, isSeatedLate),

  'shopping.price': query(
    "A list, priced and set against a character's purse",
    shopping,
    priceList,
  ),
  'shopping.buy': command('Buy all that is on a list', shopping, buyList),
}
