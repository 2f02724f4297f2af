import { z } from 'zod'
import {
  drain,
  drainOneLevel,
  previewDrain,
  training,
} from '../../campaign/advancement/between-levels.ts'
import { whichLevel } from '../../campaign/advancement/draft.ts'
import * as wizard from '../../campaign/advancement/wizard.ts'
import { goalsEdit, goalsOf, whoseGoals, writeGoals } from '../../campaign/party/goals.ts'
import { rollDice } from '../../rules/dice.ts'
import { trainAtOnce } from '../../campaign/downtime/training.ts'
import { command, correcting, query } from '../procedure.ts'

const dice = z.object({ count: z.int().min(1).max(200), sides: z.int().min(2).max(100) })

export const advancement = {
  'levels.draft': query(
    'The next level or a reopened one, as far as it has got',
    whichLevel,
    wizard.viewWizard,
  ),
  'levels.answer': command(
    'Make a choice, or type in real dice',
    wizard.levelAnswer,
    wizard.answerQuestion,
  ),
  'levels.roll': command('Roll in the app', wizard.byQuestion, wizard.rollQuestion),
  'levels.take': correcting(
    'Take the drafted level',
    wizard.levelTaking,
    wizard.finishLevel,
    wizard.isPastLevel,
  ),
  'levels.abandon': command(
    "Drop a draft's choices, but not its dice",
    whichLevel,
    wizard.abandonDraft,
  ),
  'levels.train': command('Pay for an earned pick, and mark it trained', training, trainAtOnce),
  'levels.previewDrain': query('What draining a level would leave', drain, previewDrain),
  'levels.drain': command('Take a level away', drain, drainOneLevel),
  'levels.rollForOpening': query(
    'Roll for a character who has not joined yet',
    dice,
    ({ environment }, which) => rollDice(which, environment.random),
  ),

  'goals.get': query("The party's goals, or a character's", whoseGoals, goalsOf),
  'goals.write': command('Save goals', goalsEdit, writeGoals),
}
