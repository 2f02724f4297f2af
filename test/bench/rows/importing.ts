import Database from 'better-sqlite3'
import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { cached } from '../cache.ts'
import { milliseconds, timed, typical } from '../measure.ts'
import { withPage } from '../peers/chromium.ts'
import { within } from '../targets.ts'

/** After one that brings the files into the system's cache. */
const ROUNDS = 1

/** The campaign's notes, as a folder of Markdown files. */
function vaultOf({ key, select }) {
  return cached(`${key}-vault`, (vault) => {
    for (const { folder, title, body } of select('SELECT * FROM note JOIN note_body USING (id)')) {
      mkdirSync(join(vault, folder), { recursive: true })
      writeFileSync(join(vault, folder, `${title}.md`), body)
    }
  })
}

async function ours(subject) {
  const vault = await vaultOf(subject)
  return typical(ROUNDS, (round) => {
    const file = join(subject.home, `imported-${round}.hoard`)
    subject.hoardbook('new', file, '--rules', 'oswr')
    return milliseconds(() => subject.hoardbook('import', file, vault))
  })
}

/** From the choice of the folder, through the preview, to the notes' being in. */
async function inWindow(subject) {
  const vault = await vaultOf(subject)
  const file = join(subject.home, 'imported.hoard')
  subject.hoardbook('new', file, '--rules', 'oswr')
  const importAt = ({ address }) =>
    withPage(async (page) => {
      page.setDefaultTimeout(0)
      const button = (name) => page.getByRole('button', { name })
      await page.goto(address)
      await page.getByRole('link', { name: 'Import', exact: true }).click()
      const chooser = page.waitForEvent('filechooser')
      await button('Choose a folder…').click()
      return milliseconds(async () => {
        await (await chooser).setFiles(vault)
        await button('Add to the campaign').click()
        await button('Import something else').waitFor()
      })
    })
  return subject.serving(importAt, file)
}

/** Reads the same files into a table with a full-text index, in one transaction. */
async function peer(subject) {
  const vault = await vaultOf(subject)
  return timed(ROUNDS, (round) => {
    const db = new Database(join(subject.home, `bare-${round}.sqlite`))
    db.exec('CREATE VIRTUAL TABLE note USING fts5 (title, body)')
    const insert = db.prepare('INSERT INTO note VALUES (?, ?)')
    db.transaction(() => {
      for (const path of globSync('**/*.md', { cwd: vault })) {
        insert.run(basename(path, '.md'), readFileSync(join(vault, path), 'utf8'))
      }
    })()
    db.close()
  })
}

export default [
  {
    name: 'import',
    work: 'Import the notes, whole process',
    ours,
    peerName: 'Bare SQLite with FTS5',
    peer,
    target: within(4),
  },
  {
    name: 'import-window',
    work: 'Import the notes, in the window',
    sizes: ['sample', 'tenth', 'ten-years'],
    ours: inWindow,
  },
]
