import type { Command } from 'commander'
import { jsonOption, wholeNumber } from '../options.ts'
import { print, type OutputOptions } from '../output.ts'

interface Options extends OutputOptions {
  rules: string
  times: number
  seed?: number
}

async function treasure(type: string, options: Options): Promise<void> {
  const { figure, rulesetNamed, seeded } = await import('../../api/hosting/rulesets.ts')
  const { rollHoards } = await import('../../api/hosting/treasure.ts')
  const rules = rulesetNamed(options.rules)
  const random = options.seed === undefined ? Math.random : seeded(options.seed)
  const hoards = rollHoards(rules, type, options.times, random)
  const lines = hoards.flatMap(({ value, finds }) => [
    finds.length > 0 ? `Worth ${figure(value)} ${rules.money.standard}` : 'Nothing',
    ...finds.map((find) => `  ${find}`),
  ])
  print(options, hoards, lines)
}

export default function (program: Command): void {
  program
    .command('treasure')
    .description("roll hoards on a game's treasure tables")
    .argument('<type>', "the hoard's letter, or its dungeon level, as the game has it")
    .requiredOption('--rules <id>', "a game's id, or the path of a YAML ruleset")
    .option('--times <n>', 'how many hoards to roll', wholeNumber(1, 100_000), 1)
    .option('--seed <n>', 'make the dice repeat', wholeNumber(0))
    .addOption(jsonOption())
    .action(treasure)
}
