import { CallFailed } from '../backend/failure.ts'

interface Choosing {
  /** Extensions, such as ".yaml,.yml". */
  accept?: string
  multiple?: boolean
  folder?: boolean
}

/** Opens the system's dialog. It gives no files if the GM cancels. */
export function chooseFiles({ accept = '', multiple, folder }: Choosing): Promise<File[]> {
  // A new input each time, so that a file can be chosen again once it has been put right.
  const input = document.createElement('input')
  Object.assign(input, { type: 'file', accept, multiple, webkitdirectory: folder })
  return new Promise((chosen) => {
    input.onchange = input.oncancel = () => chosen([...(input.files ?? [])])
    input.click()
  })
}

/** Reads part of a chosen file. The browser refuses if the file has since changed on disk. */
export function bytesOf(name: string, part: Blob): Promise<Uint8Array> {
  return part.bytes().catch(() => {
    const message = `${name} cannot be read. It may have been moved or changed: choose it again.`
    throw new CallFailed({ code: 'file', message })
  })
}
