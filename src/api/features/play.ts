import { byId, nothing } from '../../campaign/inputs.ts'
import * as fields from '../../campaign/play/fields.ts'
import * as gear from '../../campaign/play/gear.ts'
import * as health from '../../campaign/play/health.ts'
import * as overruling from '../../campaign/play/overruling.ts'
import * as profile from '../../campaign/play/profile.ts'
import * as spells from '../../campaign/play/spells.ts'
import * as suggestions from '../../campaign/play/suggestions.ts'
import { viewPlay } from '../../campaign/play/view.ts'
import { countAs, counting, identityOf } from '../../campaign/treasury/counts-as.ts'
import { command, query } from '../procedure.ts'

export const play = {
  'play.get': query("A character's figures, gear, spells and notes", byId, viewPlay),
  'play.changeHp': command('Wound or heal a character', health.hpChange, health.changeHp),
  'play.rest': command('Restore slots, and perhaps hit points', health.resting, health.rest),
  'play.overrule': command('Overrule a figure', overruling.newOverruling, overruling.overrule),
  'play.followRules': command(
    'Let the rules give a figure again',
    overruling.whichFigure,
    overruling.followRules,
  ),
  'play.writeNotes': command("Save a character's notes", profile.notesEdit, profile.writeNotes),
  'play.setPortrait': command(
    'Give a character a portrait, or remove it',
    profile.portraitChoice,
    profile.setPortrait,
  ),

  'gear.place': command('Mark an item as worn, carried or stowed', gear.placing, gear.moveItem),
  'gear.carryCoins': command('Say how many coins are carried', gear.coinsCarried, gear.carryCoins),
  'gear.identity': query("An item's names, and what each counts as", byId, identityOf),
  'gear.suggest': query(
    'What a half-typed item might be',
    suggestions.halfTyped,
    suggestions.suggestGear,
  ),
  'gear.countAs': command('Have an item count as an entry of the library', counting, countAs),

  'spells.suggest': query(
    'The spells that could be added to a sheet',
    suggestions.spellSearch,
    suggestions.suggestSpells,
  ),
  'spells.learn': command('Add a spell to a sheet', spells.newSpell, spells.learnSpell),
  'spells.forget': command('Take a spell off a sheet', spells.whichSpell, spells.forgetSpell),
  'spells.prepare': command(
    'Prepare a spell, or mark a prepared one as cast',
    spells.preparing,
    spells.prepareSpell,
  ),
  'spells.spendSlots': command('Tick slots off', spells.slotsSpent, spells.spendSlots),

  'fields.list': query("The GM's own fields", nothing, fields.listFields),
  'fields.roster': query('The fields that show on the roster', nothing, fields.rosterFields),
  'fields.add': command('Add a field to every sheet', fields.newField, fields.addField),
  'fields.edit': command('Rename, show or share a field', fields.fieldEdit, fields.editField),
  'fields.remove': command('Take a field off every sheet', byId, fields.removeField),
  'fields.fill': command('Fill in a field for a character', fields.fieldValue, fields.fillField),
}
