import { writeArchive } from '../../../src/exchange/archive/write.ts'

export function history({ run, campaign, pick }) {
  const steps = () => run('history.list', { limit: 1000 }).steps
  const recent = (undone) =>
    pick(
      steps()
        .filter((step) => step.undone === undone)
        .slice(0, 5),
    )
  return {
    'history.undo': () => ({}),
    'history.redo': () => {
      if (!recent(true)) run('history.undo')
      return {}
    },
    'history.undoTo': () => recent(false),
    'history.redoTo': () => {
      if (!recent(true)) run('history.undoTo', recent(false))
      return recent(true)
    },
    // It fills only an empty campaign, so everything is undone first.
    'archive.import': () => {
      const json = String(writeArchive(campaign))
      run('history.undoTo', steps().at(-1))
      return { json }
    },
  }
}
