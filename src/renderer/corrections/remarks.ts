import type { DebtShift, HolderDiff, ItemShift } from '../../campaign/corrections/diff.ts'
import { figure } from '../../wording/words.ts'

/** A consequence that has no column of its own. */
export interface Remark {
  text: string
  tone?: 'good' | 'danger'
}

const NEW_STATUS = { active: 'Is active', away: 'Is away', retired: 'Is retired', dead: 'Is dead' }

function toneOf(gain: number): Remark['tone'] {
  return gain > 0 ? 'good' : 'danger'
}

function itemRemark({ name, quantity, value }: ItemShift): Remark {
  const gain = quantity.after - quantity.before
  if (gain === 0) {
    return { text: `${name}: ${value.before ?? 'not valued'} → ${value.after ?? 'not valued'}` }
  }
  const count = Math.abs(gain)
  const what = count > 1 || (quantity.before && quantity.after) ? `${figure(count)} × ` : ''
  return { text: `${gain > 0 ? 'Gains' : 'Loses'} ${what}${name}`, tone: toneOf(gain) }
}

function debtText({ by, more }: DebtShift): string {
  return `${by} ${more ? 'more' : 'less'}`
}

/** The most important first. */
export function remarksOn(diff: HolderDiff): Remark[] {
  const { record, status, earned, classText, hp, items, owes, isOwed } = diff
  const remarks: (Remark | null)[] = [
    record && {
      text: record === 'joins' ? 'Is added to the campaign' : 'Is removed from the campaign',
    },
    status &&
      (status.before === 'dead'
        ? { text: 'Is alive', tone: 'good' }
        : { text: NEW_STATUS[status.after], tone: status.after === 'dead' ? 'danger' : undefined }),
    earned && {
      text: `Level earned: ${earned.before} → ${earned.after}`,
      tone: toneOf(earned.after - earned.before),
    },
    classText && { text: `${classText.before} → ${classText.after}` },
    hp && { text: `${hp.name}: ${hp.before} → ${hp.after}`, tone: toneOf(hp.after - hp.before) },
    owes && { text: `Owes ${debtText(owes)}`, tone: owes.more ? 'danger' : 'good' },
    isOwed && { text: `Is owed ${debtText(isOwed)}` },
    ...items.map(itemRemark),
  ]
  return remarks.filter((remark) => remark !== null)
}
