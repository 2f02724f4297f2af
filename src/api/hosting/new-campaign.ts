import { parse } from 'node:path'
import type { Campaign, Environment } from '../../campaign/campaign.ts'
import { blankCampaign, saveAs } from '../../campaign/file/file.ts'
import { Refusal } from '../../rules/refusal.ts'
import { runner } from '../dispatch.ts'
import { games, sampleCampaign } from '../games.ts'
import { systemEnvironment } from '../system-environment.ts'
import { rulesetNamed } from './rulesets.ts'

export interface NewCampaign {
  rules?: string
  sample?: boolean
  name?: string
}

async function begin(
  path: string,
  { rules, sample }: NewCampaign,
  environment: Environment,
): Promise<Campaign> {
  if (sample) return sampleCampaign(rules?.toLowerCase(), environment)
  if (rules) return blankCampaign(parse(path).name, rulesetNamed(rules), environment)
  const ids = games()
    .map(({ id }) => id)
    .join(', ')
  throw new Refusal('invalid', `Give --rules (${ids}, or a YAML file), or --sample.`, 'rules')
}

/** Writes a campaign at a path that the host was given, never over an existing file. */
export async function writeNewCampaign(
  path: string,
  wanted: NewCampaign,
): Promise<{ name: string; game: string }> {
  const campaign = await begin(path, wanted, systemEnvironment)
  try {
    if (wanted.name !== undefined) runner(campaign)('campaign.rename', { name: wanted.name })
    saveAs(campaign, path)
    return { name: campaign.name, game: campaign.rules.name }
  } finally {
    campaign.close()
  }
}
