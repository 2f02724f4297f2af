import type { Command } from 'commander'
import { jsonOption } from '../options.ts'
import { columns, print, type OutputOptions } from '../output.ts'

async function treasury(file: string, options: OutputOptions): Promise<void> {
  const { openForFeature } = await import('../terminal.ts')
  const features = await import('../../api/features/treasury.ts')
  const { total, holders } = await openForFeature(file, features.treasury)('treasury.holdings')
  const rows = holders.flatMap(({ name, worth, coinText, coinValue, items }) => {
    const held = items.map((item) => [
      `  ${item.quantity > 1 ? `${item.quantity} × ` : ''}${item.name}`,
      item.value?.text ?? 'not yet valued',
    ])
    if (coinValue.value !== 0) held.unshift([`  ${coinText}`, coinValue.text])
    return held.length > 0 ? [[name, '', worth.text], ...held] : []
  })
  const lines = columns('lrr', [...rows, ['Total', '', total.text]])
  print(options, { total: total.value, holders }, lines)
}

export default function (program: Command): void {
  program
    .command('treasury')
    .description('list what is held, and by whom')
    .argument('<file>', 'the campaign')
    .addOption(jsonOption())
    .action(treasury)
}
