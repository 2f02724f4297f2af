// What a character's sheet has and no other document does: tiles, boxes to tick and lines to write on.
#import "book.typ": *

// A sheet has many short sections, so they stand closer than a story's.
#let part = section.with(above: 11pt)

#let tile(label, body, marked: false, inset: 4pt, ..cell) = grid.cell(inset: (x: inset, y: 5.5pt), ..cell, {
  block(below: 6pt, small(size: 6.5pt, weight: 600, [#label#if marked { text(fill: accent, size: 5pt)[ ◆] }]))
  body
})

// Alegreya's 11 reads as a Roman 2.
#let large = sans.with(size: 13.5pt, weight: 600)

// Tiles in a ruled band, as many to a row as there are `columns`.
#let band(columns, tiles) = block(breakable: false, above: 0pt, below: 5pt, radius: 3pt, stroke: 0.6pt + hairline.paint, {
  show: break-words.with(14)
  set par(leading: 0.4em, spacing: 0.5em)
  let rows = calc.ceil(tiles.len() / columns.len())
  grid(
    columns: columns,
    align: center,
    ..range(1, columns.len()).map(x => grid.vline(x: x, stroke: hairline)),
    ..range(1, rows).map(y => grid.hline(y: y, stroke: hairline)),
    ..tiles,
  )
})

// As even rows as hold `count` tiles, at most `most` to a row.
#let across(count, most) = (1fr,) * calc.ceil(count / calc.ceil(count / most))

// Labelled figures that run on as a paragraph.
#let run-of(facts) = facts.map(it => box[#small(it.label)~#sans(size: 8pt, weight: 600, it.text)]).join(h(9pt, weak: true) + " ")

#let in-two-columns(paragraphs) = if paragraphs.len() < 4 { paragraphs.join() } else {
  show: break-words.with(20)
  grid(columns: (1fr, 1fr), column-gutter: 12pt, ..paragraphs.chunks(calc.ceil(paragraphs.len() / 2)).map(array.join))
}

#let tick-boxes(boxes, side: 7.5pt) = boxes.map(spent => box(width: side, height: side, baseline: 1pt, radius: 1pt, stroke: 0.6pt + soft, {
  if spent { place(center + horizon, sans(size: 6pt, weight: 600, fill: soft)[✓]) }
})).join(h(2.5pt, weak: true))

#let ring(filled) = box(circle(radius: 2.6pt, stroke: 0.6pt + soft, fill: if filled { accent }))

// Entries three to a line, with at least `spare` places left to write in.
#let lines(entries, spare: 1) = {
  set text(font: "Inter", size: 8pt)
  set par(leading: 0.45em, spacing: 0.45em)
  show: break-words.with(16)
  let count = 3 * calc.ceil((entries.len() + spare) / 3)
  grid(
    columns: (1fr,) * 3,
    column-gutter: 9pt,
    inset: (_, y) => (top: if y == 0 { 1pt } else { 4pt }, bottom: 4pt),
    stroke: (bottom: hairline),
    ..(entries + (hide[A],) * (count - entries.len())).map(grid.cell.with(breakable: false)),
  )
}

#let flanked(body, figure) = grid(columns: (1fr, auto), column-gutter: 3pt, body, figure)

#let gear-line(it) = flanked(remarked(noted(it.text, it.note), it.remarks), small(it.load))

#let spell-line(it) = {
  let mark = if it.prepared != none { ring(it.prepared) + h(3pt) }
  let dice = if it.dice != "" { h(1fr) + box(sans(size: 7pt, weight: 600, fill: accent, it.dice)) }
  block(width: 100%, below: 3.5pt)[#mark#bold(it.name) #tick-boxes(it.uses, side: 6pt) #dice]
  if it.about != "" { small(size: 6.5pt, it.about) }
}

// Its name and its slots hang in the margin.
#let spell-tier(it) = {
  let slots = if it.slots != "" { block(above: 4pt, par(leading: 3pt)[#tick-boxes(it.boxes) #box(small(size: 6.5pt, it.slots))]) }
  block(above: 7pt, below: 0pt, breakable: it.spells.len() > 12, pad(left: -hang, grid(
    columns: (hang, 1fr),
    pad(top: 1pt, right: 3mm, block(breakable: false, sans(size: 7.5pt, weight: 600, it.name) + slots)),
    {
      lines(it.spells.map(spell-line), spare: if it.spells.len() == 0 or it.slots != "" { 1 } else { 0 })
      if it.others != "" { block(above: 5pt, par(leading: 0.4em, small(size: 7pt)[#bold[May prepare:] #it.others])) }
    },
  )))
}

#let spell-group(it) = {
  part(it.heading)
  let prepares = it.tiers.any(tier => tier.spells.any(spell => spell.prepared != none))
  let key = small(size: 7pt, if prepares [#ring(true) prepared])
  let casters = it.casters.map(caster => [#sans(size: 8pt, weight: 600, caster.name)#h(9pt)#run-of(caster.facts)])
  block(sticky: true, inset: (top: 1pt), below: 0pt, par(leading: 0.4em, [#casters.join(linebreak()) #h(1fr) #box(key)]))
  for tier in it.tiers { spell-tier(tier) }
}

// Rules whatever is left of the page, and so never begins another.
#let room-to-write = block(width: 100%, height: 1fr, spacing: 0pt, layout(room => {
  let (gap, step) = (12pt, 17pt)
  let count = calc.floor((room.height - gap) / step)
  if count >= 2 {
    place(dx: -hang, dy: gap + 1pt, caption(fill: accent)[In pencil])
    for n in range(count) { place(dy: gap + (n + 1) * step - 4pt, line(length: 100%, stroke: hairline)) }
  }
}))
