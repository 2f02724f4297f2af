// Writes the shipped libraries from the games' sources. See resources/library/README.md.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { Source } from './library/source.js'
import { writeLibrary } from './library/write.js'

const [folder] = process.argv.slice(2)
if (!folder) throw new Error('Name the folder of sources: npm run library -- SOURCE_DIR')

for (const id of readdirSync(new URL('library/games', import.meta.url))) {
  const game = await import(`./library/games/${id}/game.js`)
  const counts = writeLibrary(id, game.readers, new Source(join(folder, game.folder)))
  console.log(`${id}: ${counts}`)
}
