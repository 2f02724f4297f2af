/**
 * Runs in the page, before the app does. A click is over at the frame that paints the last change
 * to the page, once no call is under way and nothing has changed for a while.
 */
export function installStopwatch() {
  const STILL_MS = 120
  const FRAME_MS = 1000 / 60
  const now = () => performance.now()
  const frame = () => new Promise(requestAnimationFrame)
  const watch = { calls: 0, clicked: 0, stirred: 0, painted: 0, framing: false }

  const { fetch } = window
  window.fetch = (...request) => {
    watch.calls++
    return fetch(...request).finally(() => {
      watch.calls--
      watch.stirred = now()
    })
  }
  let notices
  window.EventSource = new Proxy(EventSource, {
    construct: (Source, [address]) => (notices = new Source(address)),
  })
  for (const press of ['click', 'keydown']) {
    addEventListener(press, (event) => (watch.clicked = event.timeStamp), true)
  }
  new MutationObserver(async () => {
    watch.stirred = now()
    if (watch.framing) return
    watch.framing = true
    await frame()
    watch.framing = false
    // A task that is queued during a frame runs once that frame is painted.
    setTimeout(() => (watch.painted = watch.stirred = now()))
  }).observe(document, { subtree: true, childList: true, characterData: true })

  window.stopwatch = {
    /** As if everything had changed, so that the window can draw on no earlier reply. */
    outdateAll() {
      const change = { serial: -now(), tables: 'all' }
      notices.onmessage({ data: JSON.stringify({ kind: 'change', change }) })
    },
    async sinceClick() {
      watch.stirred = now()
      while (watch.calls > 0 || now() - watch.stirred < STILL_MS) await frame()
      return watch.painted - watch.clicked
    },
    async countDroppedFrames() {
      this.dropped = 0
      for (let last = await frame(); ;) {
        const next = await frame()
        this.dropped += Math.max(0, Math.round((next - last) / FRAME_MS) - 1)
        last = next
      }
    },
  }
}
