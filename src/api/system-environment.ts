import type { Environment } from '../campaign/campaign.ts'

export const systemEnvironment: Environment = { now: () => new Date(), random: Math.random }
