import { linkable } from '../../markdown/links.ts'
import { markdownParser, normalise } from '../../markdown/syntax.ts'
import type { Campaign } from '../campaign.ts'
import { viewNote } from '../notes/note.ts'

interface Draft {
  name: string
  body: string
}

/** Obsidian's "^id", which ends a block or stands below it. */
const ID_WITHIN = /\s\^([\w-]+)\s*$/
const ID_BELOW = /^\s*\^([\w-]+)[ \t]*(?:\n|$)/

/** A note's Markdown tables, and those of its lists that have an id to be rolled by. */
export function blocksIn(note: { title: string; body: string }): (Draft & { blockId?: string })[] {
  const text = normalise(note.body)
  const blocks: ReturnType<typeof blocksIn> = []
  let heading = ''
  function add(source: string, blockId: string | undefined): void {
    const title =
      heading && heading !== note.title ? `${note.title}: ${heading}` : `${note.title} table`
    // Away from its note, a link to a block of "this note" must name it.
    const body = source.trim().replace(/\[\[(?=#?\^)/g, () => `[[${linkable(note.title)}`)
    blocks.push({ name: title.slice(0, 200), body, blockId })
  }
  markdownParser.parse(text).iterate({
    enter({ name, from, to }) {
      if (name.startsWith('ATXHeading')) heading = text.slice(from, to).replace(/^#+/, '').trim()
      if (name !== 'Table' && !name.endsWith('List')) return
      const source = text.slice(from, to).replace(/^[ \t>]+/gm, '')
      const blockId = (ID_WITHIN.exec(source) ?? ID_BELOW.exec(text.slice(to, to + 200)))?.[1]
      if (name === 'Table' || blockId) add(source.replace(ID_WITHIN, ''), blockId)
    },
  })
  return blocks
}

/** Each is named and worded as `tables.add` takes it. */
export function tablesInNote(campaign: Campaign, { id }: { id: number }): Draft[] {
  return blocksIn(viewNote(campaign, { id })).map(({ name, body }) => ({ name, body }))
}
