import { z } from 'zod'
import { bySession } from '../../campaign/awards/settling.ts'
import { amendEvent, amendment, eventForm } from '../../campaign/corrections/amending.ts'
import { consequencesOf } from '../../campaign/corrections/consequences.ts'
import { removeEvent } from '../../campaign/corrections/removing.ts'
import { sourcesOf } from '../../campaign/corrections/sources.ts'
import { storyOf } from '../../campaign/corrections/story.ts'
import { dismissUpgradeChanges, upgradeChanges } from '../../campaign/corrections/upgrades.ts'
import { letStand, waiver } from '../../campaign/corrections/waivers.ts'
import { explainFigure, question } from '../../campaign/corrections/why.ts'
import { byId, nothing } from '../../campaign/inputs.ts'
import { Refusal } from '../../rules/refusal.ts'
import { checkedInput, command, correcting, query, type AnyProcedure } from '../procedure.ts'

const rehearsal = z.object({ name: z.string(), input: z.unknown().optional() })

export const corrections = {
  'why.figure': query("The lines behind a character's XP, HP or level", question, explainFigure),
  'why.award': query("The loot, foes and bonuses behind a session's award", bySession, sourcesOf),
  'party.story': query('All that befell a character, each with its event', byId, storyOf),
  'events.form': query('An event of a story, as it would be typed', byId, eventForm),
  'events.correct': correcting(
    'Change a gift of XP, a drain, a training, a status, a role, an injury or a change to an ability',
    amendment,
    amendEvent,
  ),
  'events.remove': correcting('Delete an event of any kind', byId, removeEvent),
  'flags.letStand': command('Ignore a flag, changing no figure', waiver, letStand),
  'upgrade.changes': query(
    'Who gained and lost when the file was upgraded',
    nothing,
    upgradeChanges,
  ),
  'upgrade.dismiss': command(
    'Stop showing what an upgrade changed',
    nothing,
    dismissUpgradeChanges,
  ),
}

/** It is handed the rest of the table, since it can rehearse any command there. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- the table's types are inferred
export function rehearsals(procedures: Record<string, AnyProcedure>) {
  return {
    'campaign.rehearse': query(
      'Who would gain and lose what by a command, without running it',
      rehearsal,
      (campaign, { name, input }) => {
        const procedure = procedures[name]
        if (procedure?.kind !== 'command') {
          throw new Refusal(
            'invalid',
            `"${name}" is not a command that changes the campaign.`,
            'name',
          )
        }
        const checked = checkedInput(procedure.input, input)
        return consequencesOf(campaign, () => procedure.run(campaign, checked))
      },
    ),
  }
}
