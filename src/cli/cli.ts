import { Command } from 'commander'
import { enableCompileCache } from 'node:module'
import { description, version } from '../../package.json'
import { cacheFolder } from '../api/hosting/folders.ts'
import { printError } from './output.ts'

// Without a cache, compiling a command's imports takes a fifth of its start-up time.
enableCompileCache(cacheFolder())

/** Each file declares one command, and imports what is heavy only when that command runs. */
const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', {
  import: 'default',
  eager: true,
})

const program = new Command('hoardbook')
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .helpCommand(true)
for (const declare of Object.values(commands)) declare(program)

// A closed pipe, as after `| head`, is not an error.
process.stdout.on('error', () => process.exit())
program.parseAsync().catch(printError)
