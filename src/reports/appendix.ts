import type { Campaign } from '../campaign/campaign.ts'
import { listNotes, NOTE_KINDS, SHELVES, viewNote } from '../campaign/notes/note.ts'
import type { Block } from '../markdown/document.ts'
import { plainText } from '../markdown/plain-text.ts'
import { alphabetically } from '../wording/matching.ts'
import { counted } from '../wording/words.ts'
import type { Reader } from './edition.ts'
import { dotted, oneByOne, type Gathering } from './report.ts'

/** In characters, about 300 pages. Typst holds a whole book in memory, and 10,000 notes exhaust it. */
export const APPENDIX_ROOM = 1_000_000

/** What a note's title takes of the page, so that many empty notes count too. */
const HEADING_ROOM = 300

interface Entry {
  anchor: string
  title: string
  about: string
  secret: boolean
  body: Block[]
}

export interface Shelf {
  heading: string
  entries: Entry[]
}

interface Appendix {
  shelves: Shelf[]
  /** By the note's id. */
  noteAnchors: Map<number, string>
  leftOut: string
}

/** The reader's notes, as many as there is room for. Those that they have seen linked come first. */
export function* appendixOf(campaign: Campaign, reader: Reader): Gathering<Appendix> {
  const targets = [...reader.links].map((target) => reader.audience.follow(target))
  const linked = new Set(targets.flatMap((text) => (text?.source === 'note' ? text.id : [])))
  const cards = listNotes(campaign).sort(
    (a, b) =>
      Number(linked.has(b.id)) - Number(linked.has(a.id)) || alphabetically(a.title, b.title),
  )

  let room = APPENDIX_ROOM
  const read = yield* oneByOne('Gathering notes', cards, (card) => {
    if (room <= 0) return []
    const body = reader.prose(viewNote(campaign, card).body)
    room -= HEADING_ROOM + plainText(body).length
    return [{ card, body }]
  })
  const notes = read.flat().sort((a, b) => alphabetically(a.card.title, b.card.title))

  // By place and not by id, since gaps in the ids would count the hidden notes.
  const noteAnchors = new Map(notes.map(({ card }, place) => [card.id, `note-${place}`]))
  const shelves = NOTE_KINDS.map((kind) => ({
    heading: kind === 'plain' ? 'Other notes' : SHELVES[kind],
    entries: notes
      .filter(({ card }) => card.kind === kind)
      .map(({ card, body }) => ({
        anchor: noteAnchors.get(card.id) ?? '',
        title: card.title,
        about: dotted(kind === 'thread' && (card.closed ? 'closed' : 'open')),
        secret: !card.shared,
        body,
      })),
  }))
  const more = cards.length - notes.length
  return {
    shelves: shelves.filter((shelf) => shelf.entries.length > 0),
    noteAnchors,
    leftOut: more > 0 ? `The appendix had no room for ${counted(more, 'more note')}.` : '',
  }
}
