import { BrowserWindow, dialog, ipcMain, Menu, nativeImage } from 'electron'
import { join } from 'node:path'
import icon from '../../build/icon.png?inline'
import { CALL, NOTICE, WINDOW_SHOWN } from '../api/hosting/channels.ts'
import { logFault } from '../api/hosting/fault-log.ts'
import type { Bridge, Sender } from '../api/protocol.ts'
import { isOurPage } from './pages.ts'

/** The campaign is in this process, so a crash of the page loses none of it. */
async function offerReload(window: BrowserWindow): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'The window has stopped working.',
    detail: 'Your campaign is saved, up to the last second of typing.',
    buttons: ['Reload', 'Close the Window'],
    defaultId: 0,
    cancelId: 1,
  })
  if (window.isDestroyed()) return
  if (response === 0) window.reload()
  else window.close()
}

export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    name: 'main',
    windowStatePersistence: true,
    title: 'Hoardbook',
    // An AppImage has no other way to give its window an icon.
    icon: nativeImage.createFromDataURL(icon).resize({ width: 256 }),
    width: 1280,
    height: 840,
    minWidth: 720,
    minHeight: 480,
    show: false,
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  const show = (): void => {
    window.off('ready-to-show', show)
    window.webContents.off('did-finish-load', show)
    window.show()
    console.log(WINDOW_SHOWN)
  }
  window.on('ready-to-show', show)
  // On Wayland a hidden window may never be painted, and so never be ready to show.
  window.webContents.on('did-finish-load', show)
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return
    const roles = isEditable
      ? (['cut', 'copy', 'paste', 'selectAll'] as const)
      : (['copy'] as const)
    Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window })
  })
  // The page objects to closing only while it holds text that could not be saved.
  window.webContents.on('will-prevent-unload', (event) => {
    const answer = dialog.showMessageBoxSync(window, {
      type: 'warning',
      message: 'Some of what you typed has not been saved.',
      buttons: ['Go Back to It', 'Discard It'],
      defaultId: 0,
      cancelId: 0,
    })
    if (answer === 1) event.preventDefault()
  })
  window.webContents.on('render-process-gone', (_event, details) => {
    if (details.reason === 'clean-exit') return
    logFault(details)
    offerReload(window).catch(logFault)
  })
  window.webContents.on('console-message', ({ level, message, sourceId, lineNumber }) => {
    if (level === 'error') logFault(`${message} (${sourceId}:${lineNumber})`)
  })
  window.webContents.on('preload-error', (_event, _path, error) => logFault(error))
  return window
}

/** Carries the window's calls to the app, and the app's notices to the window. */
export function connect(window: () => BrowserWindow | undefined, hoardbook: Bridge): void {
  ipcMain.handle(CALL, ({ senderFrame }, name: string, input: unknown, from?: Sender) => {
    if (!isOurPage(senderFrame?.url)) throw new Error('Hoardbook answers only its own page.')
    return hoardbook.call(name, input, from)
  })
  hoardbook.subscribe((notice) => {
    // The page is destroyed a moment before its window is.
    const page = window()?.webContents
    if (page && !page.isDestroyed()) page.send(NOTICE, notice)
  })
}
