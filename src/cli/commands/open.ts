import type { Command } from 'commander'
import { existsSync } from 'node:fs'
import { Refusal } from '../../api/hosting.ts'
import { jsonOption } from '../options.ts'
import { print, type OutputOptions } from '../output.ts'

/** `hoardbook [FILE]`, which is also `npm start`. */
export default function (program: Command): void {
  program
    .argument('[file]', 'a campaign to open in the app')
    .addOption(jsonOption())
    .action(async (file: string | undefined, options: OutputOptions) => {
      if (file && !existsSync(file)) {
        throw new Refusal(
          'file',
          `"${file}" is neither a file nor a command. See hoardbook --help.`,
        )
      }
      const { hasDisplay, runDesktop } = await import('../desktop-window.ts')
      await runDesktop(file).catch(async ({ message }: Error) => {
        console.error(`${message} For now, use a browser:`)
        const address = await (await import('../../server/server.ts')).serve(file)
        print(options, { address }, [address])
        if (!hasDisplay() || process.env.BROWSER === 'none') return
        const { default: open } = await import('open')
        // The address is printed, so a browser that will not open costs only a click.
        await open(address).catch(() => undefined)
      })
    })
}
