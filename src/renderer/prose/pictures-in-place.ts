import { syntaxTree } from '@codemirror/language'
import type { Extension, Range } from '@codemirror/state'
import { Decoration, EditorView } from '@codemirror/view'
import { mount } from 'svelte'
import { DATA_PICTURE } from '../../markdown/data-pictures.ts'
import { parseMarkdown } from '../../markdown/document.ts'
import { writeLink } from '../../markdown/links.ts'
import type { Inline } from '../../markdown/tree.ts'
import { quotePaste } from './formatting.ts'
import { hidden } from './live-preview.ts'
import { Mounted } from './mounted.ts'
import Picture from './Picture.svelte'
import { storePicture, withPicturesStored } from './pictures.ts'

function drawn({ source: name, label, width }: Extract<Inline, { kind: 'picture' }>): Decoration {
  const widget = new Mounted(`${name} ${label} ${width}`, 'span', (target, view) => {
    // A click shows the picture's Markdown, to caption it or take it out.
    target.onclick = () => {
      view.focus()
      view.dispatch({ selection: { anchor: view.posAtDOM(target) - 2 } })
    }
    return mount(Picture, { target, props: { name, label, width } })
  })
  return Decoration.widget({ widget, side: -1 })
}

/** The picture that a link is, if it is one. A plugin can hide nothing that spans two lines. */
function pictureIn(link: string): Extract<Inline, { kind: 'picture' }> | undefined {
  const [block] = /^!.*$/.test(link) ? parseMarkdown(link) : []
  const [inline] = block?.kind === 'paragraph' ? block.children : []
  return inline?.kind === 'picture' ? inline : undefined
}

const shown = EditorView.decorations.of((view) => {
  const ranges: Range<Decoration>[] = []
  const { head } = view.state.selection.main
  syntaxTree(view.state).iterate({
    ...view.viewport,
    enter({ name, from, to }) {
      const picture =
        ['Wikilink', 'Image'].includes(name) && pictureIn(view.state.sliceDoc(from, to))
      if (!picture) return
      if (!(view.hasFocus && from < head && head < to)) ranges.push(hidden.range(from, to))
      ranges.push(drawn(picture).range(to))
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

async function insertWithPictures(view: EditorView, pasted: string): Promise<void> {
  const text = quotePaste(await withPicturesStored(pasted), view.state)
  view.dispatch(view.state.replaceSelection(text), { userEvent: 'input.paste' })
}

export const picturesInPlace: Extension = [
  shown,
  EditorView.domEventHandlers({
    paste({ clipboardData }, view) {
      const text = clipboardData?.getData('text/plain') ?? ''
      if (text.includes(DATA_PICTURE)) {
        insertWithPictures(view, text)
        return true
      }
      // A word processor copies a picture of the text along with the text.
      const isText = clipboardData?.types.includes('text/html') && text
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
