import { z } from 'zod'
import { Refusal } from '../../rules/refusal.ts'
import { counted } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { UNDO_REACH } from '../database/undo-log.ts'
import { paging } from '../inputs.ts'
import { redo, undo, type Step } from './undo.ts'

export const stepPage = z.object(paging(UNDO_REACH, 100))

export interface TimedStep extends Step {
  time: number
  undone: boolean
}

export interface Timeline {
  count: number
  /** How many of them are undone. These are always the latest. */
  undone: number
  reach: number
  steps: TimedStep[]
}

/** Latest first. */
export function timeline(
  { store }: Campaign,
  { offset, limit }: z.output<typeof stepPage>,
): Timeline {
  return {
    count: store.value('SELECT count(*) FROM kept_step') ?? 0,
    undone: store.value('SELECT sum(undone) FROM kept_step') ?? 0,
    reach: UNDO_REACH,
    steps: store
      .all<Step & { time: number; undone: number }>(
        'SELECT id, label, time, undone FROM kept_step ORDER BY id DESC LIMIT ? OFFSET ?',
        limit,
        offset,
      )
      .map((step) => ({ ...step, undone: Boolean(step.undone) })),
  }
}

/** How many steps were undone or redone. */
export interface StepsMoved {
  steps: number
}

function moveTo(campaign: Campaign, id: number, way: 'undo' | 'redo'): StepsMoved {
  const goal = campaign.store.get<{ label: string; undone: number }>(
    'SELECT label, undone FROM kept_step WHERE id = ?',
    id,
  )
  if (!goal) throw new Refusal('not-found', 'That change is no longer within reach of undo.')
  if (Boolean(goal.undone) === (way === 'undo')) {
    throw new Refusal('invalid', `“${goal.label}” is ${goal.undone ? 'already' : 'not'} undone.`)
  }
  const move = way === 'undo' ? undo : redo
  let steps = 1
  while (move(campaign).id !== id) steps++
  const changes = counted(steps, 'change')
  campaign.describe(
    `${way === 'undo' ? `Undid ${changes}, back` : `Redid ${changes}, up`} to “${goal.label}”`,
  )
  return { steps }
}

/** Undoes a step and all that came after it. */
export function undoTo(campaign: Campaign, { id }: { id: number }): StepsMoved {
  return moveTo(campaign, id, 'undo')
}

/** Redoes an undone step and all that came before it. */
export function redoTo(campaign: Campaign, { id }: { id: number }): StepsMoved {
  return moveTo(campaign, id, 'redo')
}
