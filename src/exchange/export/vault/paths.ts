import { linkable } from '../../../markdown/links.ts'
import { fileNameFor, fileNameKey } from '../../file-name.ts'

/** A title made safe for a file name and a link, and with no ending like `.md` or `.png`. */
function stemOf(title: string): string {
  const plain = linkable(title.normalize().replaceAll('^', ' '))
  return fileNameFor(plain).replace(/\.(?=(md|png|jpe?g|gif|webp)$)/i, ' ')
}

/** Gives each page of a vault a path of its own. Paths here lack the `.md`. */
export class Paths {
  readonly #folders = new Map<string, string>()
  readonly #taken = new Map<string, number>()
  readonly #namesakes = new Map<string, number>()

  /** The first page with a title gets "Ida", and the next "Ida 2". */
  claim(folder: string, title: string): string {
    const [within, stem] = [this.folder(folder), stemOf(title)]
    const wanted = fileNameKey(within + stem)
    let count = this.#taken.get(wanted) ?? 1
    let name = stem
    while (this.#taken.has(fileNameKey(within + name))) name = `${stem} ${++count}`
    this.#taken.set(fileNameKey(within + name), 1).set(wanted, count)
    this.#namesakes.set(fileNameKey(name), (this.#namesakes.get(fileNameKey(name)) ?? 0) + 1)
    return within + name
  }

  /** What a link should call a page, once all are claimed: its name, unless another has that too. */
  target(path: string): string {
    const name = path.slice(path.lastIndexOf('/') + 1)
    return this.#namesakes.get(fileNameKey(name)) === 1 ? name : path
  }

  /** Folders that differ only in case are one, spelt as it first was. */
  folder(folder: string): string {
    let path = ''
    for (const part of folder.split('/').filter(Boolean)) {
      const spelt = `${path}${stemOf(part)}/`
      path = this.#folders.get(fileNameKey(spelt)) ?? spelt
      this.#folders.set(fileNameKey(spelt), path)
    }
    return path
  }
}
