import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete'
import type { EditorView } from '@codemirror/view'
import { nameKey, writeLink } from '../../markdown/links.ts'
import { act } from '../backend/act.ts'
import { titleAndFolder } from '../links/new-note.ts'

function finishLink(
  view: EditorView,
  from: number,
  to: number,
  target: string,
  label?: string,
): void {
  const text = view.state.doc.toString()
  // In a link that is already closed, only the target changes.
  const rest = /^([^[\]|#\\\n]*)(?:[|#\\][^[\]\n]*)?\]\]/.exec(text.slice(to, to + 500))
  const insert = rest ? `[[${target}` : writeLink({ target, label }, { text, from })
  const beyond = rest ? rest[0].length - (rest[1]?.length ?? 0) : 0
  view.dispatch({
    changes: { from: from - 2, to: to + (rest?.[1]?.length ?? 0), insert },
    selection: { anchor: from - 2 + insert.length + beyond },
    userEvent: 'input.complete',
  })
}

async function completeLink(context: CompletionContext): Promise<CompletionResult | null> {
  const opened = context.matchBefore(/\[\[[^[\]|#\n]{0,200}/)
  if (!opened) return null
  const text = opened.text.slice(2).trim()
  const [suggested, resolved] = await Promise.all([
    act('links.suggest', { text, limit: 9 }),
    act('links.resolve', { targets: [text] }),
  ])
  const options = (suggested?.value ?? []).map(
    ({ title, target, label, source, detail }): Completion => ({
      label: title,
      detail: title.includes(label) ? detail || source : label,
      apply: (view, _, from, to) => finishLink(view, from, to, target, label),
    }),
  )
  if (nameKey(text) && resolved?.value[0]?.place === null) {
    options.push({
      label: `New note “${text}”`,
      apply(view, _, from, to) {
        finishLink(view, from, to, text)
        act('notes.add', titleAndFolder(text))
      },
    })
  }
  return { from: opened.from + 2, options, filter: false }
}

export const linkCompletion = autocompletion({
  override: [completeLink],
  icons: false,
  activateOnTypingDelay: 20,
  interactionDelay: 0,
})
