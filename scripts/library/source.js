// The files of a game's source, and the parts of Markdown that figures are found in.
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export class Source {
  constructor(folder) {
    this.folder = folder
  }

  /** Each file that fits, with its typography made ours: 10′ for feet, and plain apostrophes. */
  texts(pattern) {
    const paths = globSync(pattern, { cwd: this.folder }).sort()
    if (paths.length === 0) throw new Error(`There is no "${pattern}" in ${this.folder}.`)
    return paths.map((path) =>
      readFileSync(join(this.folder, path), 'utf8')
        .replaceAll('\r', '')
        .replace(/(?<=[\d½])’/g, '′')
        .replaceAll('’', "'"),
    )
  }

  text(pattern) {
    return this.texts(pattern).join('\n')
  }
}

/** Without its bold and its breaks. The asterisks of "7** (31hp)" are no mark. */
export const unmarked = (text) => text.replace(/\*\*(?=\w)(.+?)\*\*|<br>/g, '$1').trim()

/** What is under each heading of one depth. */
export function sections(text, depth) {
  const [, ...parts] = text.split(new RegExp(`^#{${depth}} `, 'm'))
  return parts.map((part) => {
    const [title, ...lines] = part.split('\n')
    return { title: title.trim(), body: lines.join('\n') }
  })
}

export function section(text, title) {
  const found = sections(text, 2).find((each) => each.title === title)
  if (!found) throw new Error(`There is no heading "${title}".`)
  return found.body
}

/** Each table as rows of cells, its heading row first. */
export function tables(text) {
  return (text.match(/(^\|.*\n?)+/gm) ?? []).map((table) =>
    table
      .trim()
      .split('\n')
      .filter((line) => !/^[|\s:-]+$/.test(line))
      .map((line) => line.trim().slice(1, -1).split('|').map(unmarked)),
  )
}

/** The rows of a table, as objects by its headings. */
export function records([headings, ...rows]) {
  return rows.map((row) => Object.fromEntries(headings.map((key, at) => [key, row[at]])))
}

/** The rest of the line that begins "**Range:**" or the like. */
export function labelled(text, label) {
  return new RegExp(`\\*\\*${label}:\\*\\* (.*)`).exec(text)?.[1].trim()
}
