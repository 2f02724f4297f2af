import type { Command } from 'commander'
import { Refusal } from '../../api/hosting.ts'
import { jsonOption, wholeNumber } from '../options.ts'
import { columns, print, type OutputOptions } from '../output.ts'

interface Options extends OutputOptions {
  class?: string
  level: number
  hp?: number
  name?: string
  player?: string
  seed?: number
}

async function rollCharacter(file: string, options: Options): Promise<void> {
  const { level, hp, name, player, seed } = options
  const { openForCommand } = await import('../terminal.ts')
  const { lotText } = await import('../../api/hosting/names.ts')
  const call = openForCommand(file)
  const classes = options.class === undefined ? undefined : [{ id: options.class, levels: level }]
  const rolled = await call('party.roll', { classes, level, hp, name, seed })
  const { hitPoints } = await call('party.creationRules')
  if (hitPoints.typed && rolled.opening.hp === null)
    throw new Refusal(
      'invalid',
      `These rules have no dice for ${hitPoints.name}. Give it with --hp.`,
    )
  const { id } = await call('party.add', { ...rolled, player })
  const { sheet, purse } = await call('party.get', { id })
  const { ac, gear } = await call('play.get', { id })
  const character = {
    id,
    name: rolled.name,
    class: sheet.classText,
    abilities: Object.fromEntries(sheet.abilities.map(({ id, value }) => [id, value])),
    hp: sheet.hp.total,
    ac: ac?.value ?? null,
    coin: purse.value,
    gear: gear.map((item) => item.name),
    spells: rolled.spells,
  }
  const rows = [
    ['Abilities', sheet.abilities.map(({ name, text }) => `${name} ${text}`).join(', ')],
    [sheet.hp.name, String(character.hp)],
    ['AC', ac?.text ?? ''],
    ['Coin', purse.text],
    ['Gear', gear.map(({ quantity, name }) => lotText(quantity, name)).join(', ')],
    ['Spells', character.spells.join(', ')],
  ].filter(([, text]) => text)
  const heading = `${character.name}, ${character.class}, has joined the party.`
  print(options, character, [heading, ...columns('ll', rows)])
}

export default function (program: Command): void {
  program
    .command('roll-character')
    .description('roll a character who is ready to play, and add them')
    .argument('<file>', 'the campaign')
    .option('--class <id>', 'their class, instead of one that suits the dice')
    .option('--level <n>', 'their level', wholeNumber(1, 200), 1)
    .option('--hp <n>', 'their hit points, instead of those by the rules', wholeNumber(1, 1e6))
    .option('--name <name>', 'their name, instead of a rolled one')
    .option('--player <name>', 'who plays them')
    .option('--seed <n>', 'make the dice repeat', wholeNumber(0))
    .addOption(jsonOption())
    .action(rollCharacter)
}
