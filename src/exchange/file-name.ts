const MOST_BYTES = 180

/** A GM's title as a file name that every system accepts, and that names no other folder. */
export function fileNameFor(title: string, extension?: string): string {
  const plain = title.replace(/[<>:"/\\|?*\p{Cc}]+/gu, ' ').replace(/\s+/g, ' ')
  const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(MOST_BYTES))
  const stem = plain.slice(0, read).replace(/^[. ]+|[. ]+$/g, '') || 'Untitled'
  const reserved = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(stem)
  return `${reserved ? '_' : ''}${stem}${extension ? `.${extension}` : ''}`
}

/** A key that is equal for two names if any file system would treat them as the same file. */
export function fileNameKey(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{DI}/gu, '')
    .toLowerCase()
    .toUpperCase()
    .normalize()
}
