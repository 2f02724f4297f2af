import { syntaxTree } from '@codemirror/language'
import type { Extension, Range } from '@codemirror/state'
import { Decoration, EditorView } from '@codemirror/view'
import { mount } from 'svelte'
import { writeLink } from '../../markdown/links.ts'
import { readWikilink } from '../../markdown/syntax.ts'
import { hidden } from './live-preview.ts'
import { Mounted } from './mounted.ts'
import Picture from './Picture.svelte'
import { storePicture } from './pictures.ts'

function drawn(name: string, label: string): Decoration {
  const widget = new Mounted(`${name} ${label}`, 'span', (target, view) => {
    // A click shows the picture's Markdown, to caption it or take it out.
    target.onclick = () => {
      view.focus()
      view.dispatch({ selection: { anchor: view.posAtDOM(target) - 2 } })
    }
    return mount(Picture, { target, props: { name, label } })
  })
  return Decoration.widget({ widget, side: -1 })
}

const shown = EditorView.decorations.of((view) => {
  const ranges: Range<Decoration>[] = []
  const { head } = view.state.selection.main
  syntaxTree(view.state).iterate({
    ...view.viewport,
    enter({ name, from, to }) {
      const link = name === 'Wikilink' && readWikilink(view.state.sliceDoc(from, to))
      if (!link || !link.picture) return
      if (!(view.hasFocus && from < head && head < to)) ranges.push(hidden.range(from, to))
      ranges.push(drawn(link.target, link.label).range(to))
    },
  })
  return Decoration.set(ranges, true)
})

async function insertPictures(view: EditorView, files: File[]): Promise<void> {
  for (const file of files) {
    const target = await storePicture(file)
    if (!target) continue
    const within = { text: view.state.doc.toString(), from: view.state.selection.main.from }
    // Not the file's name, which may say more than the players should know.
    const link = writeLink({ target, label: 'Picture', embed: true }, within)
    view.dispatch(view.state.replaceSelection(link), { userEvent: 'input.paste' })
  }
}

export const picturesInPlace: Extension = [
  shown,
  EditorView.domEventHandlers({
    paste({ clipboardData }, view) {
      // A word processor copies a picture of the text along with the text.
      const isText =
        clipboardData?.types.includes('text/html') && clipboardData.getData('text/plain')
      if (!clipboardData?.files.length || isText) return false
      insertPictures(view, [...clipboardData.files])
      return true
    },
    drop(event, view) {
      if (!event.dataTransfer?.files.length) return false
      view.focus()
      view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } })
      insertPictures(view, [...event.dataTransfer.files])
      return true
    },
  }),
]
