import type { Block } from '../../markdown/document.ts'

const MOST_INDENTS = 6

/** Lists and quotes nested too deep for a page are flattened to the last indent that fits. */
export function withinMargins(blocks: Block[], depth = 0): Block[] {
  const inside = (children: Block[]): Block[] => withinMargins(children, depth + 1)
  const fits = depth < MOST_INDENTS
  return blocks.flatMap((block): Block | Block[] => {
    switch (block.kind) {
      case 'list': {
        const items = block.items.map((item) => ({ ...item, children: inside(item.children) }))
        return fits ? { ...block, items } : items.flatMap((item) => item.children)
      }
      case 'quote':
      case 'callout':
      case 'secret': {
        const children = inside(block.children)
        if (fits || block.kind === 'secret') return { ...block, children }
        return 'title' in block
          ? [{ kind: 'paragraph', children: block.title }, ...children]
          : children
      }
      default:
        return block
    }
  })
}
