import { playPart } from '../../campaign/encounters/ending.ts'
import { byId, nothing } from '../../campaign/inputs.ts'
import * as lines from '../../campaign/prep/lines.ts'
import * as parts from '../../campaign/prep/parts.ts'
import { viewPlan, whichPlan } from '../../campaign/prep/plan.ts'
import { partUse, putBack } from '../../campaign/prep/using.ts'
import { worthOfPlan } from '../../campaign/prep/worth.ts'
import { typedLine } from '../../campaign/sessions/lines.ts'
import { command, correcting, query } from '../procedure.ts'

const { plannedLines } = lines

export const prep = {
  'prep.get': query('The plan for the next session, or what a past one used', whichPlan, viewPlan),
  'prep.worth': query('The award if the party won all that is planned', nothing, worthOfPlan),
  'prep.add': command('Plan a scene, an encounter or a parcel', parts.newPart, parts.addPart),
  'prep.edit': command(
    'Save the title or text of a part of the plan',
    parts.partEdit,
    parts.editPart,
  ),
  'prep.move': command('Move a part of the plan up or down', parts.partMove, parts.movePart),
  'prep.remove': command('Remove a part of the plan', byId, parts.removePart),
  'prep.use': correcting("Put a part of the plan into a session's log", partUse, playPart),
  'prep.putBack': correcting('Return a part that was used to the plan', byId, putBack),
  'prep.removeLine': command('Remove a planned line', byId, lines.removeLine),

  'plannedFoes.read': query('How planned foes would be read', plannedLines, lines.readPlannedFoes),
  'plannedFoes.write': query(
    'The lines that mean these fields of a proposal',
    lines.plannedFoeRows,
    lines.writePlannedFoes,
  ),
  'plannedFoes.add': command('Add foes to an encounter', plannedLines, (campaign, input) =>
    lines.planLines(campaign, 'foes', input),
  ),
  'plannedFoes.rewrite': command('Type a line of planned foes again', typedLine, lines.rewriteLine),
  'plannedLoot.read': query(
    'How planned treasure would be read',
    plannedLines,
    lines.readPlannedLoot,
  ),
  'plannedLoot.write': query(
    'The lines that mean these fields of a proposal',
    lines.plannedRows,
    lines.writePlannedLoot,
  ),
  'plannedLoot.add': command(
    'Add treasure to an encounter or a parcel',
    plannedLines,
    (campaign, input) => lines.planLines(campaign, 'loot', input),
  ),
  'plannedLoot.rewrite': command(
    'Type a line of planned treasure again',
    typedLine,
    lines.rewriteLine,
  ),
}
