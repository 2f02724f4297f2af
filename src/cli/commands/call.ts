import type { Command } from 'commander'
import { Refusal } from '../../api/hosting.ts'
import type { Input, Name } from '../../api/table.ts'
import { jsonOption } from '../options.ts'
import { columns, print, type OutputOptions } from '../output.ts'

interface Options extends OutputOptions {
  list?: boolean
}

async function list(options: OutputOptions): Promise<void> {
  const { table } = await import('../../api/table.ts')
  const procedures = Object.entries(table).map(([name, { kind, audience, about, input }]) => ({
    name,
    kind,
    audience,
    about,
    input: input.toJSONSchema({ io: 'input', unrepresentable: 'any' }),
  }))
  const rows = procedures.map(({ name, about, input: { properties = {}, required = [] } }) => {
    const fields = Object.keys(properties).map((field) =>
      required.includes(field) ? field : `${field}?`,
    )
    return [name, fields.length > 0 ? `${about} {${fields.join(', ')}}` : about]
  })
  print(options, procedures, columns('ll', rows))
}

function parsed(json: string): Input<Name> {
  try {
    return JSON.parse(json)
  } catch (error) {
    throw new Refusal('invalid', `This is not JSON (${(error as Error).message}).`, 'input')
  }
}

export default function (program: Command): void {
  program
    .command('call')
    .description('run any command of the API, and print its result as JSON')
    .argument('[file]', 'the campaign')
    .argument('[name]', 'the command, such as party.list')
    .argument('[input]', 'its input, as JSON', '{}')
    .option('--list', 'list the commands and their inputs')
    .addOption(jsonOption())
    .action(
      async (file: string | undefined, name: Name | undefined, input: string, options: Options) => {
        if (options.list) return list(options)
        if (!file || !name)
          throw new Refusal('invalid', 'Give a campaign and a command, or --list.')
        const { openForCommand } = await import('../terminal.ts')
        print({ json: true }, (await openForCommand(file)(name, parsed(input))) ?? null, [])
      },
    )
}
