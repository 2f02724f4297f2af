import { paceOf } from '../../campaign/awards/pace.ts'
import * as settling from '../../campaign/awards/settling.ts'
import { viewAward } from '../../campaign/awards/view.ts'
import { byId, nothing } from '../../campaign/inputs.ts'
import { correcting, query } from '../procedure.ts'

export const awards = {
  'awards.get': query("Who gets what from a session's award", settling.bySession, viewAward),
  'awards.setShare': correcting(
    "Set someone's share of XP or coin",
    settling.shareEdit,
    settling.setShare,
  ),
  'awards.addBonus': correcting(
    'Add XP for one character, or to the pool',
    settling.newBonus,
    settling.addBonus,
  ),
  'awards.removeBonus': correcting('Remove a bonus', byId, settling.removeBonus),
  'awards.directCoin': correcting(
    'Split the coin, or keep it in the fund',
    settling.coinChoice,
    settling.directCoin,
  ),
  'awards.nameHeirs': correcting(
    'Say who gets finds whose finders died',
    settling.heirsChoice,
    settling.nameHeirs,
  ),
  'awards.leaveHaul': correcting(
    "Leave all of an expedition's treasure behind",
    settling.bySession,
    settling.leaveHaul,
  ),
  'awards.markVenture': correcting(
    'Say whether it was an expedition, and a dangerous one',
    settling.ventureChoice,
    settling.markVenture,
  ),
  'awards.markMilestone': correcting(
    'Mark a milestone, for which those who share level',
    settling.milestoneChoice,
    settling.markMilestone,
  ),
  'awards.pace': query("Sessions since each character's last level", nothing, paceOf),
  'awards.settle': correcting(
    'Pay out the XP and treasure',
    settling.bySession,
    settling.settle,
    settling.isLate,
  ),
  'awards.reopen': correcting('Take a settled award back', settling.bySession, settling.reopen),
}
