import { prepared } from '../../../src/api/features/imports.ts'
import { settingOf } from '../../../src/campaign/imports/setting.ts'
import { choices } from '../../../src/exchange/import/plan.ts'
import { readSheet } from '../../../src/exchange/import/sheets/sheet.ts'
import { gridOfText } from '../../../src/exchange/import/sheets/text.ts'
import { expectFiles } from '../../../src/exchange/import/source.ts'
import { readVault } from '../../../src/exchange/import/vault/vault.ts'

const sheet = (kind, text) => (context) =>
  readSheet(context, gridOfText(context.rules, `${kind}.csv`, text), kind)

const note = (path, text) => (context) => {
  const bytes = Buffer.from(text)
  return readVault(
    context,
    expectFiles([{ path, size: bytes.length }]).map((file) => ({ ...file, bytes })),
  )
}

export function imports({ campaign, pick, flip, name, sum, prose }) {
  const file = () => {
    const member = [name(), pick(campaign.rules.classes).name, 2, 9, pick(['active', 'dead'])]
    return pick([
      sheet('roster', `Name,Class,Level,HP,Status\n${member.join()}`),
      sheet('loot', `Item,Value,Holder\nSilver cup,${sum()},${name()}\n${sum()},,`),
      sheet('bestiary', `Name,XP,HP\n${name()},35,7`),
      note(`Places/${name()}.md`, prose()),
      note('Session 9.md', prose()),
    ])
  }
  return {
    // The app reads files on another thread, for which a move cannot wait.
    'imports.add': () => {
      const setting = settingOf(campaign)
      const chosen = choices.parse({ accept: true, sessions: flip(), earnXp: flip() })
      const questions = { classes: [], point: false, xpBy: null, sessions: 0 }
      const parts = [file()({ ...setting, choices: chosen, questions })]
      prepared.set(campaign, { id: 'import', plan: { parts, questions }, choices: chosen, setting })
      return { id: 'import' }
    },
  }
}
