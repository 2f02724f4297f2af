import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { withoutHtml } from '../../../src/exchange/import/vault/html.ts'
import { parseMarkdown } from '../../../src/markdown/document.ts'
import { withoutSecrets } from '../../../src/markdown/secrets.ts'
import { importer } from '../../support/importing.ts'

const read = (text) => withoutHtml(text, [])

test.each([
  ['A <b>bold</b> and <EM>sly </EM>move', 'A **bold** and *sly* move'],
  ['<b><i>both</i></b> <s>no</s> <kbd>K</kbd>', '***both*** ~~no~~ `K`'],
  ['<span style="color: #f00">red</span> <font color=red><u>ink</u></font>', 'red ink'],
  ['one<br>two <br/> three<br />\nfour<br><br>five', 'one\ntwo\nthree\nfour\n\nfive'],
  ['> - one<br>two', '> - one\n>   two'],
  ['10<sup>2</sup> on the 1<sup>st</sup>', '10² on the 1st'],
  ['2<sup>1/2</sup> or 2<sup>1</sup>/<sub>2</sub> gp', '2¹/² or 2¹/₂ gp'],
  ['<ol><li>rats</li><li>bats</li></ol>', '1. rats\n2. bats\n'],
  ['<ol start="5"><li>rats</li><li>bats</li></ol>', '5. rats\n6. bats\n'],
  ['<a href="https://example.com">web</a>', '[web](<https://example.com>)'],
  ['<center><h2>The Mill</h2></center>', '## The Mill\n'],
  ['<details open><summary>Clue</summary>Mud</details>', '**Clue**\n\nMud'],
  ['<details><summary>Clue</summary>Mud</details>', '%%\n**Clue**\n\nMud\n%%'],
  ['<table><tr><th>a<tr class=gm><td>b</td></tr></table>', '\n| a |\n| --- |\n| %% b %% |\n'],
  ['<mark style="background: #FFF3A3A6">a</mark>', '==a=='],
  ['<ul><li>rope</li><li>oil</li></ul>', '- rope\n- oil\n'],
  ['A\n\n<div>\n<p>B</p>\n</div>\n\nC', 'A\n\nB\n\nC'],
  ['<table><tr><th>a<th>b<tr><td>1<td>2</table>', '\n| a | b |\n| --- | --- |\n| 1 | 2 |\n'],
  ['Before<hr>after', 'Before\n\n---\nafter'],
  ['Seen <!-- 50%% unseen -->', 'Seen %% 50% % unseen %%'],
  ['a<span style="display:none">b<span>c</span>d</span>e', 'a %% bcd %%e'],
  [
    '<table>\n<tr><th>Who</th></tr>\n<tr><td><b>a|b</b></td></tr>\n</table>',
    '\n| Who |\n| --- |\n| **a\\|b** |\n',
  ],
])('%j is read as %j', (html, markdown) => {
  expect(read(html)).toBe(markdown)
})

test.each([
  '`<b>code</b>` and \\<b>',
  '```html\n<br><!-- x -->\n```',
  '<Name> said a<b and c>d, <https://example.com>',
  '%% <!-- twice hidden --> %%',
  '<table><tr><td colspan="2">wide</td></tr></table>',
])('%j stays as it is', (text) => {
  expect(read(text)).toBe(text)
})

test.each([
  ['<img src="map.png" alt="The hidden door">', '![The hidden door](<map.png>)'],
  ...['color: transparent', 'color:#FFF', 'color: rgba(0,0,0,0)', 'opacity: 0', 'font-size: 0']
    .concat('background: black', 'filter: blur(5px)')
    .map((style) => [`<span style="${style}">door</span>`, '%% door %%']),
  ['<font color="white">door</font>', '%% door %%'],
  ['<template>door</template>', '%% door %%'],
  ['<span spoiler>door</span>', '%% door %%'],
  ['<span style="color: rgb(20, 20, 20); font-size: 11pt">door</span>', 'door'],
  ['<span title="display: none">door</span>', 'door'],
  ['<span hidden="hidden">door</span>', '%% door %%'],
  ["<span style='color: red; display:none'>door</span>", '%% door %%'],
  ['<span style="display:none" inert>door</span>', '%% door %%'],
  ['<span class="a"style="display:none">door</span>', '%% door %%'],
  ['<div hidden markdown>a <div data-b>b</div> c</div>', '%%\na\nb\nc\n%%'],
  ['<section class="secret" id="secret-1">door</section>', '%% door %%'],
  ['<span title=" class=secret ">door</span>', 'door'],
  ['a<b so <title> <span hidden>door</span>', 'a<b so <title> %% door %%'],
  ['<p hidden>a <div>door</div>', '%%\na\ndoor\n%%'],
  ['<span class="spoiler">door</span>', '%% door %%'],
])('%s is a secret unless it plainly shows', (typed, markdown) => {
  expect(read(typed)).toBe(markdown)
})

test('<br> in a cell stays, and is a break there', () => {
  const [{ rows }] = parseMarkdown(read('| Gear |\n| --- |\n| rope<br>oil |'))
  expect(rows[0][0].map(({ kind }) => kind)).toEqual(['text', 'break', 'text'])
})

test('no HTML in or around a secret brings it into view', async () => {
  const tags = fc.constantFrom('<br>', '<br><br>', '<p>', '</p>', '<hr>', '<li>', '<h1>a</h1>', 'b')
  const secrets = fc.constantFrom(
    ...['> [!gm]\n> @', '> [!gm] @', '> [!gm]\n> a\n@', '> > [!gm]\n> @', 'x [!gm] @'],
    ...['%% @ %%', '<!-- @ -->', '<!-- @', '<div hidden>@</div>', '> [!gm] <!-- a -->\n> @'],
  )
  await fc.assert(
    fc.property(fc.array(tags), secrets, fc.array(tags), (before, secret, within) => {
      const text = `${before.join('')}\n\n${secret.replace('@', `${within.join('')}traitor`)}`
      expect(withoutSecrets(read(text))).not.toContain('traitor')
    }),
    { numRuns: 500 },
  )
})

test("an imported note's HTML links lead to its vault, and a colour is no tag", async () => {
  const { bring, run } = importer()
  await bring({
    'Inn.md': '<span style="color: #ffaa00">By</span> <a href="Old Mill.md">the mill</a>',
    'Old Mill.md': '',
  })
  expect(run('notes.get', { id: 1 })).toMatchObject({ body: 'By [[Old Mill|the mill]]', tags: [] })
})
