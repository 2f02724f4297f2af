import { app, shell, type Session, type WebContents } from 'electron'
import { logFault } from '../api/hosting/fault-log.ts'
import { APP_URL } from './pages.ts'

const NETWORK = ['http', 'https', 'ws', 'wss'].map((scheme) => `${scheme}://*/*`)

/** Must run before `ready`. */
export function confineChromium(): void {
  // An AppImage passes this where the system allows no sandbox, and would then not start at all.
  if (!app.commandLine.hasSwitch('no-sandbox')) app.enableSandbox()
  // Chromium's own requests, such as the search for a proxy, bypass a session's filter.
  app.commandLine.appendSwitch('no-proxy-server')
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
}

/** No permissions and no network. */
export function confineSession(session: Session): void {
  // Whatever is not refused by both handlers is granted. A Copy button needs this one.
  const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write'
  session.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(isAllowed(permission)),
  )
  session.setPermissionCheckHandler((_contents, permission) => isAllowed(permission))
  // The spellchecker downloads a dictionary for each of its languages, even when it is off.
  session.setSpellCheckerLanguages([])
  session.setSpellCheckerEnabled(false)
  session.webRequest.onBeforeRequest({ urls: NETWORK }, (_request, answer) =>
    answer({ cancel: true }),
  )
}

function openOutside(link: string): void {
  const url = URL.parse(link)
  if (url && ['http:', 'https:', 'mailto:'].includes(url.protocol))
    shell.openExternal(url.href).catch(logFault)
}

/** The window stays on its page. A link in a note opens in the GM's own browser or mail. */
export function confineContents(contents: WebContents): void {
  contents.on('will-navigate', (event) => {
    // A page that reloads itself navigates too.
    if (event.url.split('#')[0] === APP_URL) return
    event.preventDefault()
    openOutside(event.url)
  })
  contents.on('will-attach-webview', (event) => event.preventDefault())
  contents.setWindowOpenHandler(({ url }) => {
    openOutside(url)
    return { action: 'deny' }
  })
}
