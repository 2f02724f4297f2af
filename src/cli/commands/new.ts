import type { Command } from 'commander'
import type { NewCampaign } from '../../api/hosting/new-campaign.ts'
import { jsonOption } from '../options.ts'
import { print, type OutputOptions } from '../output.ts'

export default function (program: Command): void {
  program
    .command('new')
    .description('make a campaign, never over an existing file')
    .argument('<file>', 'where to put it, such as barrow.hoard')
    .option('--rules <id>', "a game's id, or the path of a YAML ruleset")
    .option('--sample', "start from the game's sample campaign")
    .option('--name <name>', "the campaign's name (default: the file's)")
    .addOption(jsonOption())
    .action(async (file: string, options: OutputOptions & NewCampaign) => {
      const { writeNewCampaign } = await import('../../api/hosting/new-campaign.ts')
      const { name, game } = await writeNewCampaign(file, options)
      print(options, { file, name, game }, [`Made ${file}: ${name}, for ${game}.`])
    })
}
