import type { Command } from 'commander'
import { Refusal } from '../../api/hosting.ts'
import { jsonOption } from '../options.ts'
import { print, type OutputOptions } from '../output.ts'

async function check(file: string, options: OutputOptions): Promise<void> {
  const { openForCommand } = await import('../terminal.ts')
  const disagreements = await openForCommand(file)('campaign.check')
  const ok = disagreements.length === 0
  const lines = disagreements.flatMap(({ figures, wrong, missing }) => [
    ...wrong.map((row) => `${figures}, as stored:     ${row}`),
    ...missing.map((row) => `${figures}, as worked out: ${row}`),
  ])
  print(options, { ok, disagreements }, ok ? ['Every figure agrees with the facts.'] : lines)
  if (!ok) throw new Refusal('file', `${file} holds figures that its facts do not give.`)
}

export default function (program: Command): void {
  program
    .command('check')
    .description('work every figure out again, and compare')
    .argument('<file>', 'the campaign')
    .addOption(jsonOption())
    .action(check)
}
