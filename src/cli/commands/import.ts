import { InvalidArgumentError, Option, type Command } from 'commander'
import { readFileSync } from 'node:fs'
import { Refusal } from '../../api/hosting.ts'
import type { Input, Output } from '../../api/table.ts'
import { jsonOption } from '../options.ts'
import { columns, print, type OutputOptions } from '../output.ts'

type Preview = Output<'imports.preview'>
type Choices = NonNullable<Input<'imports.preview'>['choices']>

interface Options extends OutputOptions, Omit<Choices, 'columns' | 'classes'> {
  dryRun?: boolean
  column?: Record<string, string>
  class?: Record<string, string>
}

function pairs(typed: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value = ''] = /^(.+)=(.*)$/.exec(typed) ?? []
  if (!name) throw new InvalidArgumentError('Write it as NAME=VALUE.')
  return { ...earlier, [name]: value }
}

/** Such as "loot.csv, row 14". A note's place is its own path. */
function placeOf(part: Preview['parts'][number], place: string): string {
  return /^(row|entry|character) \d+$|^$/.test(place)
    ? [part.name, place].filter(Boolean).join(', ')
    : place
}

function causes({ parts }: Preview, fate: string): { place: string; cause: string }[] {
  return parts.flatMap((part) =>
    part.lines
      .filter((line) => line.fate === fate)
      .map(({ place, detail }) => ({ place: placeOf(part, place), cause: detail })),
  )
}

const EDITED_REMEDY = 'If an edited row of loot is another find, give --edited-as-new.'
const WORDS = { new: 'add', known: 'here already', skipped: 'skip', unread: 'CANNOT READ' }

function report(preview: Preview, dryRun: boolean): string[] {
  const { parts, treasure, summary, known, unread, edited, questions } = preview
  const sections = parts.flatMap(({ name, kind, readings, lines }) => [
    kind && kind !== 'notes' ? `${name}, as ${kind === 'loot' ? '' : 'a '}${kind}` : name,
    ...readings.map((reading) => `  ${reading}`),
    ...lines.flatMap(({ place, fate, label, detail, cautions }) => [
      `  ${[place, WORDS[fate], label, detail].filter(Boolean).join(': ')}`,
      ...cautions.map((caution) => `      ${caution}`),
    ]),
    '',
  ])
  const sums = treasure
    ? columns('lr', [
        ['In', treasure.in.text],
        ['Out', treasure.out.text],
      ])
    : []
  const remarks = [
    treasure?.notValued.length && `Not valued: ${treasure.notValued.join(', ')}`,
    `${dryRun ? 'Would add' : 'Added'} ${summary}.`,
    known && `Here already: ${known}.`,
    unread && `Cannot be read, so not added: ${unread}.`,
    questions.classes.length > 0 &&
      unread &&
      `To match a class, give --class "${questions.classes[0]}=CLASS".`,
    questions.point &&
      unread &&
      'To say what the point in 1.200 marks, give --point thousands or --point decimal.',
    edited && unread && EDITED_REMEDY,
    dryRun && questions.sessions && 'To make sessions of session notes, give --sessions.',
  ]
  return [...sections, ...sums, ...remarks.filter((remark) => typeof remark === 'string')]
}

/** A typo in `--column` is refused, where it would otherwise leave the column out silently. */
function refuseUnknownColumns({ parts }: Preview, asked: Record<string, string> = {}): void {
  const sheets = parts.flatMap(({ sheet }) => sheet ?? [])
  for (const [name, field] of Object.entries(asked)) {
    const named = sheets
      .flatMap((sheet) => sheet.columns)
      .filter(
        ({ letter, heading }) => letter === name || heading.toLowerCase() === name.toLowerCase(),
      )
    if (named.some((column) => column.field === field.toLowerCase())) continue
    const fields = new Set(sheets.flatMap((sheet) => sheet.fields.map(({ id }) => id)))
    const cause =
      named.length > 0
        ? `No field is called "${field}". Choose from ${[...fields].join(', ')}.`
        : `No column is headed "${name}".`
    throw new Refusal('invalid', cause, '--column')
  }
}

async function importInto(file: string, source: string, options: Options): Promise<void> {
  const { importArchive } = await import('../import-archive.ts')
  if (await importArchive(file, source, options)) return
  const [{ openForFeature }, { imports }, { causeOf, listSource }] = await Promise.all([
    import('../terminal.ts'),
    import('../../api/features/imports.ts'),
    import('../source-files.ts'),
  ])
  const call = openForFeature(file, imports)
  const files = listSource(source)
  const { id, wanted } = await call('imports.begin', { files })
  const pieces = wanted.map((n) => {
    const onDisk = files[n]?.onDisk ?? ''
    try {
      return { file: n, base64: readFileSync(onDisk, 'base64') }
    } catch (error) {
      throw new Refusal('file', `${onDisk}: ${causeOf(error)}`)
    }
  })
  await call('imports.send', { id, pieces })

  const input = { id, choices: { ...options, columns: options.column, classes: options.class } }
  let preview = await call('imports.preview', input)
  if (preview.parts.some(({ kind }) => kind)) refuseUnknownColumns(preview, options.column)
  if (!options.dryRun && preview.added > 0) {
    await call('imports.prepare', input)
    preview = await call('imports.add', { id })
  }
  const problems = causes(preview, 'unread')
  if (preview.added + preview.known === 0) {
    const reasons = (problems.length > 0 ? problems : causes(preview, 'skipped')).map(
      ({ place, cause }) => `${place}: ${cause}`,
    )
    const remedy =
      preview.parts.some(({ kind, sheet }) => sheet && !kind) && !options.as
        ? ['Give --as roster, loot or bestiary.']
        : []
    if (preview.edited > 0) remedy.push(EDITED_REMEDY)
    throw new Refusal(
      'file',
      [`${source} holds nothing that can be imported.`, ...reasons, ...remedy].join('\n'),
    )
  }
  const dryRun = Boolean(options.dryRun)
  print(options, { ...preview, dryRun, problems }, report(preview, dryRun))
  if (problems.length > 0)
    console.error(
      `warning: ${problems.length} of the rows or files cannot be read, and ${problems.length > 1 ? 'are' : 'is'} listed`,
    )
}

export default function (program: Command): void {
  program
    .command('import')
    .description('import a roster, loot, a bestiary, a character, a folder of notes or an archive')
    .argument('<file>', 'the campaign')
    .argument('<source>', 'a CSV, TSV, xlsx, JSON or Markdown file, or a folder')
    .addOption(
      new Option('--as <kind>', 'what it is, if not to go by its content').choices([
        'roster',
        'loot',
        'bestiary',
        'notes',
      ]),
    )
    .option('--dry-run', 'show what would be added, and change nothing')
    .option('--column <heading=field>', 'say what a column holds', pairs)
    .option('--class <written=class>', "match a class to one of the game's", pairs)
    .addOption(
      new Option('--point <mark>', 'what the point in 1.200 marks').choices([
        'thousands',
        'decimal',
      ]),
    )
    .addOption(
      new Option('--xp-by <source>', "what gives a monster's XP, where they differ").choices([
        'sheet',
        'rules',
      ]),
    )
    .option('--sessions', 'make sessions of session notes')
    .option('--earn-xp', 'log the loot in a new session, to be settled')
    .option('--again', 'add loot even if rows like it were imported before')
    .option('--edited-as-new', 'add edited rows of loot as new finds')
    .addOption(jsonOption())
    .action(importInto)
}
