import { completeFoe, halfLine } from '../../campaign/bestiary/foe-lines.ts'
import * as monsters from '../../campaign/bestiary/monsters.ts'
import { byId } from '../../campaign/inputs.ts'
import { editMonsterAndPlan } from '../../campaign/prep/ratings.ts'
import { command, query } from '../procedure.ts'

export const bestiary = {
  'bestiary.list': query('Monsters, by name', monsters.monsterPage, monsters.listMonsters),
  'bestiary.get': query('A monster', byId, monsters.viewMonster),
  'bestiary.complete': query('The lines of foes that some words may begin', halfLine, completeFoe),
  'bestiary.add': command('Add a monster', monsters.newMonster, monsters.addMonster),
  'bestiary.addMany': command(
    'Add many monsters in one step',
    monsters.newMonsters,
    monsters.addMonsters,
  ),
  'bestiary.edit': command('Change a monster', monsters.monsterEdit, editMonsterAndPlan),
  'bestiary.remove': command('Remove a monster', byId, monsters.removeMonster),
}
