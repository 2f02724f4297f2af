import type { Command } from 'commander'
import { jsonOption, wholeNumber } from '../options.ts'
import { print, type OutputOptions } from '../output.ts'

async function search(
  file: string,
  words: string[],
  options: OutputOptions & { limit: number },
): Promise<void> {
  const { openForFeature } = await import('../terminal.ts')
  const features = await import('../../api/features/search.ts')
  const found = await openForFeature(file, features.search)('search.find', {
    text: words.join(' '),
    limit: options.limit,
  })
  const hits = found.map(({ title, source, id, detail, excerpt, isNear }) => ({
    title,
    source,
    id,
    detail: detail ?? '',
    excerpt: excerpt.map(({ text }) => text).join(''),
    ...(isNear && { near: true }),
  }))
  const lines = hits.flatMap(({ title, source, detail, excerpt }) => [
    `${title} (${detail ? `${source}, ${detail}` : source})`,
    ...(excerpt ? [`  ${excerpt}`] : []),
  ])
  if (found[0]?.isNear) lines.unshift('Nothing matches as it is spelt. These come near:')
  print(options, hits, hits.length > 0 ? lines : ['Nothing matches. Try fewer words.'])
}

export default function (program: Command): void {
  program
    .command('search')
    .description('search notes, recaps, characters, treasure and foes, secrets included')
    .argument('<file>', 'the campaign')
    .argument('<words...>', 'words, or the starts of words')
    .option('--limit <count>', 'the most hits to list', wholeNumber(1, 500), 20)
    .addOption(jsonOption())
    .action(search)
}
