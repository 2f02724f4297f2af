// What is owned and owed. src/reports/goods.ts says what these are given.
#import "book.typ": *

#let goods-table(goods, holders: false) = if goods.len() > 0 {
  ledger(
    columns: (1fr, if holders { 40mm } else { 0pt }, auto),
    align: (left, left, right),
    heads: ("Item", if holders { "Held by" } else { "" }, "Value"),
    goods.map(it => (remarked(noted(it.text, it.note), it.remarks), if holders { text(fill: soft, it.holder) }, it.value)),
  )
}

#let debts-section(debts, section: section) = if debts.len() > 0 {
  section("Debts")
  ledger(
    columns: (1fr, auto),
    align: (left, right),
    heads: ("Debt", "Owed"),
    debts.map(it => (noted(it.text, it.memo), it.owed)),
  )
}
