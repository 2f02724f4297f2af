// The ruleset has the same source, so it is compared here too.
import { atLevel } from '../../../../src/rules/figures/character.ts'

const rowsIn = (text, start) =>
  (text.match(new RegExp(`^\\| +${start}.*`, 'gm')) ?? []).map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim().replace(/(?<=\d),|^—$/g, '')),
  )

function levels(check, { name, xp, hitDie, hpAfterDice, attack, saves, spells }, rows) {
  const { lastRolled } = check.rules.steps.find(({ kind }) => kind === 'hit-points')
  check.agree('rules', { name }, { levels: [xp.length + 1, rows.length] })
  for (const [level, threshold, hitDice, thac0, ...rest] of rows) {
    const after = level > lastRolled ? `+${(level - lastRolled) * hpAfterDice}*` : ''
    check.agree(
      'rules',
      { name: `${name} ${level}` },
      {
        xp: [xp[level - 2] ?? 0, threshold],
        hitDice: [`${Math.min(level, lastRolled)}d${hitDie}${after}`, hitDice],
        thac0: [19 - atLevel(attack, level), parseInt(thac0)],
        saves: [atLevel(saves, level), rest.slice(0, 5)],
        slots: [spells?.slots[level - 1] ?? [], rest.slice(5).filter(Boolean)],
      },
    )
  }
}

/** A thief's chances and a cleric's turning. "1–2" on a d6 is our "2-in-6". */
function columns(check, { name, columns = {} }, rows) {
  for (const [level, ...cells] of rows) {
    const ours = Object.values(columns).map((column) => atLevel(column, parseInt(level)) ?? '')
    const plain = (cell) => String(cell).replace(/%|-in-6|^1–/, '')
    check.agree(
      'rules',
      { name: `${name} ${level}` },
      { columns: [ours.map(plain), cells.map(plain)] },
    )
  }
}

function foes(check, text) {
  for (const [span, base, special] of rowsIn(text, '(\\d|Less)')) {
    for (const end of span.replace('Less than 1', '½').split('–')) {
      const xpOf = (stars) => check.xpOf({ rating: `${end.replace('+', '+1')}${stars} HD` })
      check.agree(
        'rules',
        { name: `${end} HD` },
        { xp: [xpOf(''), base], special: [xpOf('*') - xpOf(''), special] },
      )
    }
  }
}

function coins(check, text) {
  const [[, ...worths]] = rowsIn(text, 'Value in gp')
  check.agree(
    'rules',
    { name: 'Coins' },
    { worth: [check.rules.money.coins.map(({ worth }) => worth), worths] },
  )
}

export function compareRules(check, source) {
  for (const each of check.rules.classes) {
    const rows = rowsIn(source.text(`2*/*. ${each.name}.md`), '\\d')
    const isLevel = (row) => /^\dd\d/.test(row[2])
    levels(check, each, rows.filter(isLevel))
    columns(
      check,
      each,
      rows.filter((row) => !isLevel(row)),
    )
  }
  foes(check, source.text('6*/*Awarding XP.md'))
  coins(check, source.text('3*/*Wealth.md'))
}
