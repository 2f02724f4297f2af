import type { Command } from 'commander'
import { Refusal } from '../../api/hosting.ts'
import { jsonOption, wholeNumber } from '../options.ts'
import { print, type OutputOptions } from '../output.ts'

export default function (program: Command): void {
  program
    .command('serve')
    .description('serve the app to a browser on this machine')
    .argument('[file]', 'a campaign to open')
    .option('--port <n>', 'the port (default: any free one)', wholeNumber(0, 65535))
    .addOption(jsonOption())
    .action(async (file: string | undefined, options: OutputOptions & { port?: number }) => {
      const { serve } = await import('../../server/server.ts')
      const address = await serve(file, options.port).catch((error) => {
        if (error.syscall !== 'listen') throw error
        const why = error.code === 'EADDRINUSE' ? 'is in use' : 'is not open to you'
        throw new Refusal('invalid', `Port ${options.port} ${why}. Choose another.`, 'port')
      })
      print(options, { address }, [address])
    })
}
