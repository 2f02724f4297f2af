import { Refusal } from '../../rules/refusal.ts'
import type { Campaign } from '../campaign.ts'
import { inverse, replay } from '../database/changes.ts'
import { changesOf } from '../database/undo-log.ts'

export interface Step {
  id: number
  label: string
}

export interface NextSteps {
  undo: Step | null
  redo: Step | null
}

export function nextSteps({ store }: Campaign): NextSteps {
  return {
    undo: store.get('SELECT id, label FROM kept_step WHERE NOT undone ORDER BY id DESC') ?? null,
    redo: store.get('SELECT id, label FROM kept_step WHERE undone ORDER BY id') ?? null,
  }
}

function applyStep(campaign: Campaign, way: keyof NextSteps): Step {
  const step = nextSteps(campaign)[way]
  if (!step) throw new Refusal('invalid', `There is nothing to ${way}.`)
  const changes = changesOf(campaign.store, step.id)
  campaign.unlogged(() => replay(campaign.store, way === 'undo' ? inverse(changes) : changes))
  campaign.store.update('kept_step', step.id, { undone: way === 'undo', coalesce_key: null })
  return step
}

export function undo(campaign: Campaign): Step {
  return applyStep(campaign, 'undo')
}

export function redo(campaign: Campaign): Step {
  return applyStep(campaign, 'redo')
}
