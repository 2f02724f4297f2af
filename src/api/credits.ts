// Bundled, since an installer moves these files out of the app's archive and into `licences`.
const files = import.meta.glob<string>('../../resources/library/*/{NOTICE.md,LICENSE.txt}', {
  query: '?raw',
  import: 'default',
  eager: true,
})

export interface Credit {
  title: string
  /** Markdown. */
  notice: string
  /** In full, where it must go with the data. */
  licence: string | null
}

export function credits(): Credit[] {
  return Object.entries(files)
    .filter(([path]) => path.endsWith('NOTICE.md'))
    .map(([path, text]) => {
      const [heading = '', ...lines] = text.split('\n')
      return {
        title: heading.replace('#', '').trim(),
        notice: lines.join('\n').trim(),
        licence: files[path.replace('NOTICE.md', 'LICENSE.txt')] ?? null,
      }
    })
}
