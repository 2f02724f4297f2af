import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'

const titlesOf = (outline) => (outline ?? []).flatMap((it) => [it.title, ...titlesOf(it.items)])

async function readPage(pdf, page) {
  const annotations = await page.getAnnotations()
  const [, , width, height] = page.view
  const { items } = await page.getTextContent()
  const text = items.map((item) => item.str + (item.hasEOL ? ' ' : '')).join('')
  return {
    width,
    height,
    text: text.replace(/\s+/g, ' '),
    /** Each run of text, in points from the page's bottom left corner. */
    runs: items
      .filter((item) => item.str.trim())
      .map(({ str, width, transform: [, , , , x, y] }) => ({ text: str, x, y, width })),
    links: annotations.flatMap((link) => link.unsafeUrl ?? []),
    /** The number of the page that each link within the document leads to. */
    leadsTo: await Promise.all(
      annotations.flatMap(({ dest }) => (dest ? pdf.getPageIndex(dest[0]).then((n) => n + 1) : [])),
    ),
  }
}

function picturesIn(bytes) {
  const file = Buffer.from(bytes).toString('latin1')
  const images = file.match(/\/Subtype\s*\/Image\b[^]*?stream/g) ?? []
  return images.map((it) =>
    [/Width (\d+)/, /Height (\d+)/].map((side) => side.exec(it)[1]).join('×'),
  )
}

/** Lends an open PDF and its pages. */
export async function withPdf(bytes: Uint8Array, use) {
  const loading = getDocument({
    data: new Uint8Array(bytes),
    verbosity: 0,
    fontExtraProperties: true,
  })
  const pdf = await loading.promise
  const pages = Array.from({ length: pdf.numPages }, (_, index) => pdf.getPage(index + 1))
  return use(pdf, await Promise.all(pages)).finally(() => loading.destroy())
}

/** What a reader can get out of a PDF. In `text`, each gap or line's end is one space. */
export function readPdf(bytes: Uint8Array) {
  return withPdf(bytes, (pdf, pages) => readOpen(pdf, pages, bytes))
}

async function readOpen(pdf, leaves, bytes) {
  const pages = await Promise.all(leaves.map((page) => readPage(pdf, page)))
  const { info, metadata } = await pdf.getMetadata()
  const text = pages.map((page) => page.text).join(' ')
  const bookmarks = titlesOf(await pdf.getOutline())
  const tagged = (await leaves[0].getStructTree())?.children.length > 0
  const links = pages.flatMap((page) => page.links)
  return {
    pages,
    text,
    bookmarks,
    links,
    title: info.Title,
    tagged,
    /** Each picture in the file, by its size in pixels. */
    pictures: [...new Set(picturesIn(bytes))],
    /** Every place where a secret could hide, to search at once. */
    everything: JSON.stringify([text, bookmarks, links, info, metadata?.getRaw()]),
  }
}
