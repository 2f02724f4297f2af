import { z } from 'zod'
import { nothing } from '../../campaign/inputs.ts'
import type { App } from '../app.ts'
import { draftChanges, keepDrafts, keptDrafts, typedFields } from '../drafts.ts'
import { task } from '../procedure.ts'

const lines = z.object({ field: z.string().max(100), text: z.string(), held: z.array(typedFields) })

function keep(app: App, name: string, typed: z.output<typeof typedFields> | null): void {
  keepDrafts(app, { drafts: { [name]: typed && { typed } } })
}

export const drafts = {
  'drafts.list': task('What was typed in forms but not yet sent', nothing, keptDrafts),
  'drafts.keep': task('Keep or discard what is typed in forms', draftChanges, keepDrafts),

  'party.application': task(
    'The new character that was being typed in',
    nothing,
    (app) => keptDrafts(app).character?.typed ?? null,
  ),
  'party.keepApplication': task(
    'Keep a new character half typed in, or drop it',
    z.object({ application: typedFields.nullable() }),
    (app, { application }) => keep(app, 'character', application),
  ),
  'sessions.unfinishedLines': task('The lines that were typed but not added', nothing, (app) =>
    Object.fromEntries(
      Object.entries(keptDrafts(app)).flatMap(([name, { typed }]) =>
        'held' in typed ? [[name, typed]] : [],
      ),
    ),
  ),
  'sessions.keepLines': task(
    'Keep the lines of a field that are not added yet',
    lines,
    (app, { field, ...typed }) =>
      keep(app, field, typed.text.trim() || typed.held.length > 0 ? typed : null),
  ),
}
