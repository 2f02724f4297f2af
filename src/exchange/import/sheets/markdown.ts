import { parseMarkdown } from '../../../markdown/document.ts'
import { inlineText } from '../../../markdown/plain-text.ts'
import type { Inline } from '../../../markdown/tree.ts'
import { refuseTooLarge, type Grid } from './grid.ts'

/** Whether the text has the line of dashes that stands under a Markdown table's headings. */
export const hasTable = (text: string): boolean => /^(?=.*\|)(?=.*-)[ \t|:-]+$/m.test(text)

/** A secret keeps its marks, so that it stays one. */
function cellText(cell: Inline[]): string {
  return cell
    .map((inline) => {
      if (!('children' in inline)) return inlineText([inline])
      return inline.kind === 'secret'
        ? `%%${cellText(inline.children)}%%`
        : cellText(inline.children)
    })
    .join('')
}

/** Each table, named by the heading above it, and how many other blocks of text there are. */
export function gridsOfMarkdown(path: string, text: string): { grids: Grid[]; prose: number } {
  const grids: Grid[] = []
  let [heading, prose] = ['', 0]
  for (const block of parseMarkdown(text)) {
    if (block.kind === 'heading') heading = inlineText(block.children)
    else if (block.kind === 'table') {
      refuseTooLarge(block.rows.length, block.header.length)
      const titled = `${path}, ${heading}`
      const isOwn = heading && !grids.some(({ name }) => name === titled)
      const rows = [block.header, ...block.rows].map((row) => row.map(cellText))
      grids.push({ name: isOwn ? titled : `${path}, table ${grids.length + 1}`, rows })
    } else if (block.kind !== 'rule') prose++
  }
  return { grids, prose }
}
