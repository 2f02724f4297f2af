import type { Command } from 'commander'
import { jsonOption } from '../options.ts'
import { columns, print, type OutputOptions } from '../output.ts'

async function party(file: string, options: OutputOptions): Promise<void> {
  const { openForFeature } = await import('../terminal.ts')
  const features = await import('../../api/features/party.ts')
  const members = await openForFeature(file, features.party)('party.list')
  if (members.length === 0) return print(options, members, ['Nobody is on the roster yet.'])
  const rows = members.map((member) => [
    member.name,
    member.role === 'retainer'
      ? `(${member.employer ?? 'party'}'s retainer)`
      : (member.player ?? ''),
    member.classText,
    String(member.level),
    member.xp.toLocaleString('en'),
    member.purse.text,
    member.status + (member.levelsWaiting > 0 ? ', level waiting' : ''),
  ])
  const heading = ['Name', 'Player', 'Class', 'Level', 'XP', 'Purse', 'Status']
  print(options, members, columns('lllrrrl', [heading, ...rows]))
}

export default function (program: Command): void {
  program
    .command('party')
    .description('list the roster')
    .argument('<file>', 'the campaign')
    .addOption(jsonOption())
    .action(party)
}
