// A character's sheet. src/reports/party/sheet.ts says what it is given.
#import "book.typ": *
#import "holdings.typ": debts-section, goods-table
#import "prose.typ": aside, prose
#show: book

#let (name, dateline, progress, abilities, legend, entries, ranks, cautions, goals, purse, history) = report.content

#masthead(name, dateline)

#section("Standing")
#figures(report.content.figures)
#standing-bar(progress)

#let ability(it) = block(width: 100%, inset: (x: 2pt, y: 7pt), radius: 3pt, stroke: if it.ofClass { 0.8pt + accent } else { hairline }, {
  set align(center)
  block(below: 7pt, small(size: 6.5pt, weight: 600, [#it.name#if it.ofClass { text(fill: accent, size: 5pt)[ ◆] }]))
  lining(size: 17pt, weight: 700, it.text)
  if it.modifier != none { sans(fill: soft)[ #it.modifier] }
})

#if abilities.len() > 0 {
  section("Abilities")
  let rows = calc.ceil(abilities.len() / 6)
  let across = calc.max(4, calc.ceil(abilities.len() / rows))
  block(breakable: false, {
    grid(columns: (1fr,) * across, gutter: 5pt, ..abilities.map(it => break-words(16, ability(it))))
    if legend != "" { block(above: 7pt, small(size: 7pt, legend)) }
  })
}

#if (entries + cautions).len() > 0 {
  section("Details")
  for it in entries { par(spacing: 8pt, hanging-indent: 1em, lining[#strong(it.label + ".") #it.text]) }
  for it in cautions { aside(gold, it) }
}

#if ranks.len() > 0 {
  section("Ranks")
  ledger(
    columns: (52mm, auto, 1fr),
    align: (left, right, left),
    heads: ("Category", "Ranks", [#h(7pt)Skills]),
    ranks.map(it => (
      it.name,
      bold(str(it.ranks)),
      pad(left: 7pt, it.skills.map(skill => [#skill.name~#bold(str(skill.ranks))]).join(" · ")),
    )),
  )
}

#if goals.own.len() > 0 { section("Goals") + prose(goals.own) }
#if goals.party.len() > 0 { section("Party’s goals") + prose(goals.party) }

#section("Possessions")
#par(lining(purse.coins + if purse.coins != purse.value { text(fill: soft, style: "italic")[, worth #purse.value] }))
#goods-table(purse.goods)
#debts-section(purse.debts)

#section("History")
#ledger(
  columns: (22mm, 1fr),
  align: (left, left),
  heads: ("When", "What"),
  history.map(it => (
    text(fill: soft, it.when),
    with-gains(if it.isLevel { bold(it.title) } else if it.title != "" { it.title }, it),
  )),
)
