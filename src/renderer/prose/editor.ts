import { history, historyKeymap, insertNewline, standardKeymap } from '@codemirror/commands'
import { defineLanguageFacet, Language } from '@codemirror/language'
import { Compartment, Transaction, type Extension } from '@codemirror/state'
import { EditorView, keymap, placeholder } from '@codemirror/view'
import { linkChanges } from '../../markdown/relinking.ts'
import { markdownParser, normalise } from '../../markdown/syntax.ts'
import { linkCompletion } from './completion.ts'
import type { Destinations } from './destinations.svelte.ts'
import { continueMarks, formatting, quotePaste } from './formatting.ts'
import { destinations, hotspots, showHeading } from './hotspots.ts'
import { livePreview } from './live-preview.ts'
import { Echoes, smallestChange } from './outside-change.ts'
import { picturesInPlace } from './pictures-in-place.ts'
import { secrets } from './secret-bands.ts'
import { tables } from './tables.ts'
import { theme } from './theme.ts'
import { TOOLS, type Format } from './tools.ts'

export interface Editor {
  /** Shows a text that changed elsewhere, without reporting it as typing. */
  show(text: string): void
  showLabel(label: string): void
  showLinks(known: Destinations): void
  showHeading(heading: string): void
  focus(): void
  format(format: Format): void
  destroy(): void
}

const markdown = new Language(defineLanguageFacet(), markdownParser)

const keys = keymap.of([
  ...TOOLS.map(({ key, format }) => ({ key: `Mod-${key}`, run: formatting[format] })),
  { key: 'Enter', run: continueMarks },
  { key: 'Enter', run: insertNewline, shift: insertNewline },
  // Undoing typing must not also undo the campaign's last change.
  ...historyKeymap.map((binding) => ({ ...binding, stopPropagation: true })),
  ...standardKeymap,
])

const labelled = (label: string): Extension =>
  EditorView.contentAttributes.of({ 'aria-label': label, spellcheck: 'true' })

interface Setting {
  label: string
  placeholder: string
  text: string
  links: Destinations
}

export function openEditor(
  parent: Element,
  setting: Setting,
  onchange: (text: string) => void,
): Editor {
  const label = new Compartment()
  const links = new Compartment()
  const echoes = new Echoes()
  /** Not an update listener, which would miss a picture that is stored after the editor has gone. */
  function dispatchTransactions(transactions: readonly Transaction[], view: EditorView): void {
    view.update(transactions)
    if (!transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote)))
      return
    const text = view.state.doc.toString()
    echoes.expect(text)
    onchange(text)
  }
  const view = new EditorView({
    parent,
    dispatchTransactions,
    doc: normalise(setting.text),
    extensions: [
      placeholder(setting.placeholder),
      label.of(labelled(setting.label)),
      [markdown, livePreview, secrets, theme, EditorView.lineWrapping],
      [links.of(destinations.of(setting.links)), hotspots, linkCompletion, picturesInPlace, tables],
      [history(), keys, EditorView.clipboardInputFilter.of(quotePaste)],
    ],
  })
  return {
    show(text) {
      if (echoes.isEcho(text)) return
      const [before, after] = [view.state.doc.toString(), normalise(text)]
      if (before === after) return
      view.dispatch({
        // Link by link, so that a caret between two of them stays where it is.
        changes: linkChanges(before, after) ?? smallestChange(before, after),
        annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
      })
    },
    showLabel(text) {
      if (text !== view.contentDOM.ariaLabel)
        view.dispatch({ effects: label.reconfigure(labelled(text)) })
    },
    showLinks(known) {
      if (known === view.state.facet(destinations)) return
      view.dispatch({ effects: links.reconfigure(destinations.of(known)) })
    },
    showHeading: (heading) => showHeading(view, heading),
    focus: () => view.focus(),
    format: (format) => formatting[format](view),
    destroy: () => view.destroy(),
  }
}
