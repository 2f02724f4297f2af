import { app, dialog } from 'electron'
import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { desktopName, productName, version } from '../../package.json'
import { logFault } from '../api/hosting/fault-log.ts'
import { settingsFolder } from '../api/hosting/folders.ts'
import { confineChromium, confineContents } from './confinement.ts'
import { startDesktop, type ShowWindow } from './desktop.ts'
import { declareScheme } from './pages.ts'

function pathOnCommandLine(): string | undefined {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'))
  // Unpackaged, the first word is the app's own folder.
  const file = words[app.isPackaged ? 0 : 1]
  // A Linux launcher may hand over a URL.
  return file && (file.startsWith('file://') ? fileURLToPath(file) : resolve(file))
}

function failToStart(error: unknown): void {
  logFault(error)
  console.error(error)
  // Started by its icon, the app has no terminal to print to.
  if (app.isPackaged) dialog.showErrorBox('Hoardbook could not start', String(error))
  app.exit(1)
}

function start(firstPath: string | undefined): void {
  // macOS sends a double-clicked file before `ready`.
  let showWindow: ShowWindow = (path) => (firstPath = path ?? firstPath)
  app.on('open-file', (event, path) => {
    event.preventDefault()
    showWindow(path)
  })
  app.on('second-instance', (_event, _argv, _folder, sent) => {
    showWindow((sent as { path?: string } | null)?.path || undefined)
  })
  app.on('activate', () => showWindow())
  app.on('web-contents-created', (_event, contents) => confineContents(contents))
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit()
  })
  process.on('uncaughtExceptionMonitor', logFault)
  process.on('unhandledRejection', logFault)
  // The installer's shortcut has this name, and the taskbar's recent files go by it.
  if (process.platform === 'win32') app.setAppUserModelId(desktopName)
  // Linux's About box has no defaults.
  app.setAboutPanelOptions({ applicationName: productName, applicationVersion: version })
  confineChromium()
  declareScheme()
  // Not awaited: `ready` waits for this module to finish loading.
  app
    .whenReady()
    .then(() => (showWindow = startDesktop(firstPath)))
    .catch(failToStart)
}

// The single-instance lock is kept in userData, so that path is set first.
const profile = join(settingsFolder(), 'desktop')
mkdirSync(profile, { recursive: true })
app.setPath('userData', profile)

const path = pathOnCommandLine()
if (app.requestSingleInstanceLock({ path: path ?? '' })) start(path)
else app.quit()
