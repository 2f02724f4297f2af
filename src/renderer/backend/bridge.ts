import type { Bridge, Reply } from '../../api/protocol.ts'
import { withdraw } from '../toasts/toasts.svelte.ts'

declare global {
  /** Put here by the preload, on the desktop. */
  var hoardbook: Bridge | undefined
}

/** Browsers limit `keepalive` requests to 64 KB, and a character takes up to three bytes. */
const MAX_KEEPALIVE_CHARS = 16_000

const STOPPED = 'Hoardbook has stopped. Start it again, and open the address that it prints.'

let isClosing = false
globalThis.addEventListener?.('beforeunload', () => (isClosing = true), { capture: true })

function failed(message: string): Reply {
  return { ok: false, error: { code: 'unexpected', message } }
}

const overHttp: Bridge = {
  async call(name, input, from) {
    try {
      const body = JSON.stringify({ input, from })
      const response = await fetch(`/api/${encodeURIComponent(name)}`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/vnd.hoardbook+json' },
        body,
        keepalive: isClosing && body.length < MAX_KEEPALIVE_CHARS,
      })
      withdraw(STOPPED)
      return response.ok ? await response.json() : failed(await response.text())
    } catch {
      return failed(STOPPED)
    }
  },
  subscribe(listener) {
    const notices = new EventSource('/notices')
    notices.onmessage = ({ data }) => listener(JSON.parse(data))
    return () => notices.close()
  },
}

export const bridge: Bridge = globalThis.hoardbook ?? overHttp
