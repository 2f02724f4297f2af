import { EditorState } from '@codemirror/state'
import { expect, test } from 'vitest'
import { continueMarks, formatting, quotePaste } from '../../../src/renderer/prose/formatting.ts'

/** Runs a command on a text in which one ^ is the cursor, or two are the selection. */
function press(command, marked) {
  const anchor = marked.indexOf('^')
  const head = Math.max(anchor, marked.lastIndexOf('^') - 1)
  let state = EditorState.create({ doc: marked.replaceAll('^', ''), selection: { anchor, head } })
  command({ state, dispatch: (change) => (state = change.state) })
  const { from, to, empty } = state.selection.main
  return `${state.sliceDoc(0, from)}^${empty ? '' : `${state.sliceDoc(from, to)}^`}${state.sliceDoc(to)}`
}

test.each([
  ['bold wraps the selection', 'bold', 'a ^b^ c', 'a **^b^** c'],
  ['bold takes the word at the cursor', 'bold', 'a b^c', 'a **b^c**'],
  ['bold comes off again', 'bold', '**^b^**', '^b^'],
  ['bold opens an empty pair', 'bold', 'a ^', 'a **^**'],
  ['bold steps out of a finished word', 'bold', '**b^**', '**b**^'],
  ['bold skips bullets', 'bold', '^- a\n- b^', '^- **a**\n- **b^**'],
  ['italic adds to bold', 'italic', '**^b^**', '***^b^***'],
  ['a list starts on an empty line', 'list', '^', '- ^'],
  ['a list comes off again', 'list', '- ^a\n- b^', '^a\nb^'],
  ['selected words become a comment', 'secret', 'a ^b ^c', 'a %%b%%^ c'],
  ['a line becomes a callout that stops there', 'secret', 'a^\nb', '> [!gm] a^\n\nb'],
  ['a list becomes a callout', 'secret', '^- a\n- b^', '> [!gm]\n> - a\n> - b^'],
  ['hiding half a secret reveals none of it', 'secret', '^a %%b^ c%%', '> [!gm] a %%b c%%^'],
  ['a secret can be shown again', 'secret', '> [!gm] a^\n> b', 'a\nb^'],
])('%s', (_, format, before, after) => {
  expect(press(formatting[format], before)).toBe(after)
})

test.each([
  ['continues a list', '  - a^', '  - a\n  - ^'],
  ['counts on', '9. a^', '9. a\n10. ^'],
  ['starts an undone task', '- [x] a^', '- [x] a\n- [ ] ^'],
  ['stays in a secret', '- > [!gm] a^', '- > [!gm] a\n  > ^'],
  ['leaves a secret by a blank line', '> [!gm] a\n> ^', '> [!gm] a\n\n^'],
  ['leaves a list but not the secret around it', '> [!gm]\n> - a\n> - ^', '> [!gm]\n> - a\n>\n> ^'],
])('Enter %s', (_, before, after) => {
  expect(press(continueMarks, before)).toBe(after)
})

test('paragraphs pasted into a secret all stay in it', () => {
  const state = EditorState.create({ doc: '> [!gm] ', selection: { anchor: 8 } })
  expect(quotePaste('a\r\n\r\nb', state)).toBe('a\n> \n> b')
})
