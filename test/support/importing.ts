import { strToU8, zipSync } from 'fflate'
import { addImport } from '../../src/campaign/imports/adding.ts'
import { settingOf } from '../../src/campaign/imports/setting.ts'
import { choices } from '../../src/exchange/import/plan.ts'
import { planImport } from '../../src/exchange/import/planning.ts'
import { copyOfPlan, previewOf } from '../../src/exchange/import/preview.ts'
import { expectFiles } from '../../src/exchange/import/source.ts'
import { oswr } from './rulesets.ts'
import { newTable } from './table.ts'

/** A campaign, and `bring({ 'loot.csv': text })`, which imports into it on this thread. */
export function importer(rules = oswr) {
  const table = newTable(rules)
  const { campaign } = table
  async function bring(contents, chosen = {}) {
    const given = Object.entries(contents).map(([path, content]) => ({
      path,
      bytes: Buffer.from(content),
    }))
    const listed = expectFiles(given.map(({ path, bytes }) => ({ path, size: bytes.length })))
    const files = listed.map((file, n) => ({ ...file, bytes: given[n].bytes }))
    const job = { files, setting: settingOf(campaign), choices: choices.parse(chosen) }
    const draft = copyOfPlan(await planImport(job))
    campaign.change(() => addImport(campaign, draft.candidates, job.choices))
    const preview = previewOf(campaign.rules, draft)
    const lines = preview.parts.flatMap((part) => part.lines)
    const problems = lines
      .filter(({ fate }) => fate === 'unread')
      .map(({ place, detail }) => `${place}: ${detail}`)
    const { candidates } = draft
    return {
      ...preview,
      candidates,
      lines,
      problems,
      cautions: lines.flatMap((line) => line.cautions),
    }
  }
  const roster = () => table.run('party.list').map(({ name, level, xp }) => [name, level, xp])
  const worth = () => table.run('treasury.overview').total.value
  return { ...table, bring, roster, worth }
}

function cell(value, at) {
  if (typeof value === 'number') return `<c r="${at}"><v>${value}</v></c>`
  if (value.startsWith('#')) return `<c r="${at}" t="e"><v>${value}</v></c>`
  return `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`
}

/** An xlsx file. A sheet is its rows, or else its own XML. */
export function workbook(sheets) {
  const office = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
  const related = (inner) =>
    `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${inner}</Relationships>`
  const rowsOf = (rows) =>
    rows
      .map(
        (row, r) =>
          `<row r="${r + 1}">${row.map((value, c) => cell(value, `${'ABCDEFGHIJ'[c]}${r + 1}`)).join('')}</row>`,
      )
      .join('')
  const names = Object.keys(sheets)
  const files = {
    '_rels/.rels': related(
      `<Relationship Id="r" Type="${office}/officeDocument" Target="xl/workbook.xml"/>`,
    ),
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${office}"><sheets>${names.map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="r${n}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': related(
      names
        .map(
          (_, n) =>
            `<Relationship Id="r${n}" Type="${office}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
        )
        .join(''),
    ),
  }
  for (const [n, rows] of Object.values(sheets).entries()) {
    files[`xl/worksheets/sheet${n}.xml`] =
      `<worksheet ${main}><sheetData>${Array.isArray(rows) ? rowsOf(rows) : rows}</sheetData></worksheet>`
  }
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)]))),
  )
}
