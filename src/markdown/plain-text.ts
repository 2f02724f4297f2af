import type { Block, Inline } from './tree.ts'

/** The words of a tree, a line to a block. Secrets in the tree are included. */
export function plainText(blocks: Block[]): string {
  return blocks.map(blockText).filter(Boolean).join('\n')
}

function blockText(block: Block): string {
  switch (block.kind) {
    case 'paragraph':
    case 'heading':
      return inlineText(block.children)
    case 'code':
      return block.text
    case 'list':
      return plainText(block.items.flatMap((item) => item.children))
    case 'quote':
    case 'secret':
      return plainText(block.children)
    case 'callout':
      return plainText([{ kind: 'paragraph', children: block.title }, ...block.children])
    case 'table':
      return [block.header, ...block.rows].map((row) => row.map(inlineText).join('\t')).join('\n')
    case 'rule':
      return ''
  }
}

export function inlineText(inlines: Inline[]): string {
  return inlines
    .map((inline) => {
      if ('children' in inline) return inlineText(inline.children)
      if ('label' in inline) return inline.label
      if (inline.kind === 'footnote') return `[${inline.number}]`
      return inline.kind === 'break' ? '\n' : inline.text
    })
    .join('')
}
