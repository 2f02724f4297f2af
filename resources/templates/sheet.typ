// A character's sheet. src/reports/sheet/sheet.ts says what it is given.
#import "book.typ": *
#import "holdings.typ": debts-section
#import "prose.typ": aside, prose
#import "sheet-parts.typ": *
#show: book.with(top: 14mm, bottom: 17mm)
#set text(size: 10pt)
#set par(spacing: 0.8em, leading: 0.5em)

#let (name, dateline, portrait, fields, progress, legend, facts, classTable: class-table, injuries, spells, gear, debts, entries, ranks, cautions, notes, goals, history, sharedNotes: shared-notes) = report.content
#let (hp, tiles, abilities, saves, attacks, cautions: warnings, remarks) = report.content.figures

#let titles = {
  caption(fill: accent, text(size: 8pt, report.campaign))
  show title: set text(size: if name.len() > 50 { 16pt } else { 26pt }, weight: 700)
  block(above: 9pt, below: 10pt, break-words(18, directed(name, lining(title(name)))))
  block(below: 0pt, sans(fill: soft, dateline))
  if fields.len() > 0 { block(above: 6pt, below: 0pt, fields.map(remark).join(small[ · ])) }
  if progress.bar == none { block(above: 9pt, line(length: 100%, stroke: 1.2pt + accent)) }
  if progress.bar != none or progress.levelDue { block(above: 7pt, progress-of(progress)) }
}

#pad(left: -hang, if is-drawn(portrait) {
  grid(columns: (hang, 1fr), align: (left + top, left + bottom), framed(portrait, name, 24mm, 30mm), titles)
} else { titles })

#let given(heading, list, set-out) = if list.len() > 0 { part(heading) + set-out(list) }

#section("In play", above: 14pt)
#band((auto, 1fr) + (auto,) * tiles.len(), (
  tile(hp.name, inset: 13pt, large(hp.most)),
  // Left empty, for a pencil.
  tile([Wounds#if hp.now != "" { text(weight: 400)[ · #hp.now #hp.name left] }], inset: 7pt, align: left, none),
  ..tiles.map(it => tile(it.label, inset: 10pt, {
    large(it.text)
    if it.note != "" { block(above: 4pt, small(size: 6.5pt, it.note)) }
  })),
))
#if remarks.len() > 0 { block(above: 6pt, par(leading: 0.35em, remarked(none, remarks))) }

#given("Injuries", injuries, words => par(sans(fill: accent, words)))

#given("Abilities", abilities, abilities => {
  band(across(abilities.len(), 6), abilities.map(it => tile(it.name, marked: it.ofClass, {
    large(it.text)
    if it.modifier != none { sans(fill: soft)[ #it.modifier] }
    if it.save != none { block(above: 5pt, small(size: 7pt)[Save #bold(fill: ink, it.save)]) }
  })))
})
#if facts.len() > 0 or legend != "" {
  block(above: 6pt, par(leading: 0.45em, [#run-of(facts) #h(1fr) #box(small(size: 7pt, legend))]))
}

#given("Saves", saves, saves => band(across(saves.len(), 6), saves.map(it => tile(it.label, large(it.text)))))

#given("By class", class-table, facts => par(leading: 0.45em, run-of(facts)))

#if attacks != none {
  part("Attacks")
  let spare = if attacks.len() == 0 { 2 } else { 1 }
  ledger(
    columns: (1fr, auto, auto, auto, 1.2fr),
    align: (left, right, left, left, left),
    heads: ("Weapon", "To hit", "Damage", "Range", if attacks.any(it => it.tags != "") { "Traits" } else { "" }),
    gap: 3.5pt,
    attacks.map(it => (
      if it.secret [#text(fill: violet, it.name) #box(gm-only)] else { it.name },
      bold(it.toHit),
      bold(it.damage),
      small(it.range),
      small(size: 7pt, it.tags),
    )) + ((hide[A], [], [], [], []),) * spare + (table.hline(stroke: hairline),),
  )
}
#for it in warnings { block(spacing: 6pt, aside(if it.secret { violet } else { gold }, remark(it))) }

#for it in spells { spell-group(it) }

#for it in gear.places {
  part(it.heading)
  lines(it.lines.map(gear-line), spare: it.spare)
}

#part("Purse")
#par[#sans(weight: 600, gear.coins) #h(3pt) #small(gear.aboutCoins)]
#debts-section(debts, section: part)

#if (entries + cautions).len() > 0 {
  part("Features")
  in-two-columns(entries.map(it => par(spacing: 5.5pt, hanging-indent: 1em, lining[#strong(it.label + ".") #it.text])))
  for it in cautions { aside(gold, it) }
}

#given("Ranks", ranks, ranks => ledger(
  columns: (52mm, auto, 1fr),
  align: (left, right, left),
  heads: ("Category", "Ranks", [#h(7pt)Skills]),
  gap: 3.5pt,
  ranks.map(it => (
    it.name,
    bold(str(it.ranks)),
    pad(left: 7pt, it.skills.map(skill => [#skill.name~#bold(str(skill.ranks))]).join(" · ")),
  )),
))

#given("Notes", notes, prose)
#given("Goals", goals.own, prose)
#given("Party’s goals", goals.party, prose)

// A few gains share a line.
#let run-on(turn) = if is-rich(turn) or turn.gains == () { turn } else { turn + (gains: (turn.gains.join(" · "),)) }

#given("History", history, history => {
  set text(font: "Inter", size: 8pt)
  show: break-words.with(18)
  grid(columns: (22mm, 1fr), row-gutter: 7pt, ..history.map(it => (
    text(fill: soft, it.when),
    with-gains(if it.isLevel { bold(it.title) } else if it.title != "" { it.title }, run-on(it)),
  )).flatten().map(grid.cell.with(breakable: false)))
})

#room-to-write

// On pages of their own, which need not be printed again after every session.
#if shared-notes.len() > 0 {
  pagebreak()
  masthead("Spells and features", "", above: name, size: 20pt, head: heading)
  for it in shared-notes {
    show heading: set text(size: 13pt)
    block(sticky: true, above: 16pt, below: 8pt, directed(it.name, heading(level: 2, bookmarked: true, it.name)))
    prose(it.body, under: 2)
  }
}
