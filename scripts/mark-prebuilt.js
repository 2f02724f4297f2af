// better-sqlite3 comes prebuilt, and says so with `gypfile: false`. npm reads that field from the
// lockfile but never writes it there, and so runs node-gyp, which needs Python and a compiler.
// This puts the field back whenever npm has rewritten the lockfile.
import { readFileSync, writeFileSync } from 'node:fs'

const lock = JSON.parse(readFileSync('package-lock.json', 'utf8'))
const sqlite = lock.packages['node_modules/better-sqlite3']

if (sqlite.gypfile !== false) {
  sqlite.gypfile = false
  writeFileSync('package-lock.json', JSON.stringify(lock, null, 2) + '\n')
}
