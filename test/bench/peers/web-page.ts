// One of our PDFs as a web page, so that a browser can be given the very same content to print.
import { escapeUTF8 } from 'entities'
import { readFileSync } from 'node:fs'
import { withPdf } from '../../support/pdf.ts'

/** Each font by its name in a PDF, and its file. */
const FONTS = {
  'Alegreya-Regular': 'alegreya/400Regular/Alegreya_400Regular',
  'Alegreya-Italic': 'alegreya/400Regular_Italic/Alegreya_400Regular_Italic',
  'Alegreya-Bold': 'alegreya/700Bold/Alegreya_700Bold',
  'Alegreya-BoldItalic': 'alegreya/700Bold_Italic/Alegreya_700Bold_Italic',
  'Inter-Regular': 'inter/400Regular/Inter_400Regular',
  'Inter-SemiBold': 'inter/600SemiBold/Inter_600SemiBold',
}

const faces = Object.entries(FONTS).map(([name, file]) => {
  const font = readFileSync(`node_modules/@expo-google-fonts/${file}.ttf`, 'base64')
  return `@font-face { font-family: ${name}; src: url(data:font/ttf;base64,${font}) }`
})

export const STYLE = `${faces.join('')}
  @page { size: A4; margin: 18mm 18mm 20mm 47mm }
  * { margin: 0; font: 6pt Alegreya-Regular }
  span { line-height: 1.1 !important }
  section + section { break-before: page }
  a { text-decoration: none }
  ul { padding-left: 12pt }
  table { width: 100%; border-collapse: collapse }
  td { border-top: 0.4pt solid }`

/** The element for each of a PDF's tags. Any other tag only groups its children. */
const ELEMENTS = { L: 'ul', Link: 'a', Title: 'h1' }
const ALIKE = /^(H\d|P|LI|Table|T(Head|Body|Foot|R|H|D)|Strong|Em)$/

/** A page's text as spans, by the id of its tag. The running head and foot have none. */
async function spansOn(page) {
  // Only drawing a page loads its fonts.
  await page.getOperatorList()
  const { items } = await page.getTextContent({ includeMarkedContent: true })
  const spans = new Map()
  let tag
  for (const { type, id, str, hasEOL, fontName, transform } of items) {
    if (type) tag = id
    else {
      const font = `${transform[0].toFixed(1)}pt ${page.commonObjs.get(fontName).name.split('+')[1]}`
      const span = `<span style="font: ${font}">${escapeUTF8(str)}${hasEOL ? ' ' : ''}</span>`
      spans.set(tag, (spans.get(tag) ?? '') + span)
    }
  }
  return spans
}

/** One span for each stretch of a font and not for each line, which would slow the browser. */
function joined(html) {
  const stretch = /(<span [^>]*>)[^<]*(?:<\/span>\1[^<]*)+/g
  return html.replace(stretch, (spans, opening) => spans.replaceAll(`</span>${opening}`, ''))
}

async function sectionFor(pdf, page) {
  const spans = await spansOn(page)
  const addresses = new Map()
  for (const { id, url, dest } of await page.getAnnotations()) {
    addresses.set(`pdfjs_internal_id_${id}`, url ?? `#p${(await pdf.getPageIndex(dest[0])) + 1}`)
  }
  function html({ role, id, children }) {
    if (!children) return spans.get(id) ?? ''
    const inner = children.map(html).join('')
    // A list makes its own bullets, and a long table comes with the empty rows of other pages.
    if (role === 'Lbl' || (role === 'TR' && !inner.includes('<span'))) return ''
    const name = ELEMENTS[role] ?? (ALIKE.test(role) && role)
    const address = children.map((child) => addresses.get(child.id)).find(Boolean)
    return name ? `<${name}${address ? ` href="${address}"` : ''}>${inner}</${name}>` : inner
  }
  const furniture = `<p aria-hidden="true">${spans.get(null) ?? ''}</p>`
  const body = joined(html(await page.getStructTree()) + furniture)
  return `<section id="p${page.pageNumber}">${body}</section>`
}

/** Page for page, with its headings, paragraphs, lists, tables, links and fonts. */
export function asWebPage(bytes: Uint8Array) {
  return withPdf(bytes, async (pdf, pages) => {
    const sections = []
    for (const page of pages) sections.push(await sectionFor(pdf, page))
    return sections.join('')
  })
}
