import { Option, type Command } from 'commander'
import { jsonOption } from '../options.ts'
import { columns, print, type OutputOptions } from '../output.ts'

const KINDS = ['monsters', 'gear', 'spells', 'magic'] as const

interface Options extends OutputOptions {
  rules: string
  kind: (typeof KINDS)[number]
  find?: string
}

async function library(options: Options): Promise<void> {
  const { rulesetNamed } = await import('../../api/hosting/rulesets.ts')
  const { listShipped } = await import('../../api/hosting/library.ts')
  const { kind, find = '' } = options
  const rules = rulesetNamed(options.rules)
  const listed = listShipped(rules, kind, find)
  const rows = listed.map(({ name, figure, gist }) => [name, figure, gist])
  const none = find ? `Nothing there has “${find}”.` : `${rules.name} comes with no library.`
  print(
    options,
    listed.map(({ entry }) => entry),
    rows.length > 0 ? columns('lrl', rows) : [none],
  )
}

export default function (program: Command): void {
  program
    .command('library')
    .description("list a game's monsters, gear, spells or magic items")
    .requiredOption('--rules <id>', "a game's id, or the path of a YAML ruleset")
    .addOption(new Option('--kind <kind>', 'what to list').choices(KINDS).makeOptionMandatory())
    .option('--find <words>', 'only those with these words in a name or a tag')
    .addOption(jsonOption())
    .action(library)
}
