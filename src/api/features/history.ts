import { redoTo, stepPage, timeline, undoTo } from '../../campaign/history/timeline.ts'
import { nextSteps, redo, undo } from '../../campaign/history/undo.ts'
import { byId, nothing } from '../../campaign/inputs.ts'
import { command, correcting, query } from '../procedure.ts'

export const history = {
  'history.next': query('What undo and redo would do', nothing, nextSteps),
  'history.undo': command('Undo the last change', nothing, undo),
  'history.redo': command('Redo what was last undone', nothing, redo),
  'history.list': query('The changes within reach of undo, latest first', stepPage, timeline),
  'history.undoTo': correcting('Undo a change and all that came after it', byId, undoTo),
  'history.redoTo': correcting('Redo everything up to an undone change', byId, redoTo),
}
