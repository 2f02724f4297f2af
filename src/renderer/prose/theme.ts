import { EditorView } from '@codemirror/view'

/** Every line keeps one height, so that nothing moves as marks come and go. */
export const theme = EditorView.theme({
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: 'inherit', overflow: 'visible' },
  '.cm-content': { padding: 0, minHeight: 'var(--least-height)', caretColor: 'var(--ink)' },
  '.cm-line': { padding: '0 0 0 var(--inset, 0px)' },
  '.cm-line *': { lineHeight: 1 },
  '.cm-placeholder': { color: 'var(--ink-soft)', fontStyle: 'italic', lineHeight: 'inherit' },
  '.cm-line:is(.markdown-quote, .markdown-callout, .markdown-band, .markdown-code)': {
    '--inset': '0.75rem',
    paddingRight: '0.75rem',
    borderRadius: 0,
  },
  '.cm-line.item': {
    paddingLeft: 'calc(var(--inset, 0px) + var(--depth) * 1.4em)',
    textIndent: '-1.4em',
  },
  '.list-mark': {
    display: 'inline-block',
    minWidth: '1.4em',
    textIndent: 0,
    color: 'var(--ink-soft)',
  },
  '.bullet': { color: 'transparent', position: 'relative' },
  '.bullet::before': {
    content: '"•"',
    position: 'absolute',
    left: '0.35em',
    color: 'var(--ink-soft)',
  },
  '.rule': { background: 'linear-gradient(var(--line) 0 0) center / 100% 1px no-repeat' },
  '.cm-line input': { margin: '0 0.2em 0 0', verticalAlign: '-0.12em', cursor: 'pointer' },
  '[data-hotspot]': { cursor: 'pointer' },
  '.table': {
    padding: '0.25rem 0',
    overflowX: 'auto',
    whiteSpace: 'normal',
    contain: 'inline-size',
  },
  '.cm-tooltip.cm-tooltip-autocomplete': {
    border: '1px solid var(--line)',
    borderRadius: 'var(--radius-lg)',
    background: 'var(--card)',
    boxShadow: 'var(--shadow)',
    '& > ul': {
      maxWidth: '26rem',
      maxHeight: '20rem',
      padding: 'var(--space-1)',
      font: 'var(--text-md) var(--font-ui)',
    },
    '& > ul > li': { padding: '6px var(--space-2)', borderRadius: 'var(--radius)' },
    '& > ul > li[aria-selected]': {
      background: 'var(--wash)',
      boxShadow: 'inset 2px 0 var(--accent)',
      color: 'var(--ink)',
    },
  },
  '.cm-completionDetail': { color: 'var(--ink-soft)', fontStyle: 'normal' },
  '.markdown-tint ~ .markdown-label': { marginInlineStart: '0.5rem' },
  '.mark': { color: 'var(--ink-soft)' },
  '.secret-mark, .secret-mark .mark': { color: 'var(--secret)' },
})
