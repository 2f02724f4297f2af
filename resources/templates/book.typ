// The look that every document shares: the page, its type and its furniture.

#let report = json("/report.json")
// Each picture's file, by its name. A damaged one has none.
#let pictures = json("/pictures.json")

#let ink = rgb("#29231e")
#let soft = rgb("#6a5e51")
#let hairline = 0.4pt + rgb("#cfc4ae")
#let accent = rgb("#993a22")
#let gold = rgb("#805c0a")
#let good = rgb("#2d6838")
#let violet = rgb("#68418b")
#let wash = rgb("#eee7d8")

// Section headings hang in this much margin, which also keeps lines short enough to read.
#let hang = 29mm

#let sans = text.with(font: "Inter", size: 8.5pt)
#let small = sans.with(size: 7.5pt, fill: soft)
#let caption(body, fill: soft) = sans(size: 6.5pt, weight: 600, tracking: 0.07em, fill: fill, upper(body))
#let gm-only = caption(fill: violet)[GM only]

#let bold = text.with(weight: 600)
#let lining = text.with(number-type: "lining")
// A box keeps a name or a note in its place, whichever way the script beside it runs.
#let noted(body, note) = if note == "" { body } else [#body#h(4pt) #box(small(note))]

// Typst remembers what a function gave, so each pattern is compiled once.
#let long-word(length) = {
  let unspaced = "\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
  regex("[^\s" + unspaced + "]{" + str(length) + ",}")
}

// Lets a word of `length` characters or more break every few letters. Scripts without spaces break already.
#let break-words(length, body) = {
  show long-word(length): word => word.text.clusters().chunks(calc.quo(length, 4)).map(array.join).join(box())
  body
}

#let leftward(before) = regex(before + "[\p{L}&&[\p{Arabic}\p{Hebrew}\p{Syriac}\p{Thaana}\p{Nko}]]")
#let begins-leftward = leftward("^\P{L}*")
#let has-leftward = leftward("") in read("/report.json")

// Sets `body` in the direction of the first letter of `words`.
#let directed(words, body) = if begins-leftward in words { block(width: 100%, text(dir: rtl, body)) } else { body }

// Keeps words in their place, whichever way their script runs.
#let isolated(body) = if has-leftward { box(body) } else { body }

#let shortened(words, most) = {
  let letters = words.clusters()
  if letters.len() > most { letters.slice(0, most).join() + "…" } else { words }
}

#let remark(it) = if it.secret [#gm-only #small(fill: violet, it.text)] else { small(it.text) }

#let remarked(body, remarks) = (body, ..remarks.map(remark)).filter(it => it != none).join(linebreak())

#let is-rich(turn) = turn.gains.len() > 6

// A turn in a character's story, over what it gained them: a line each, in columns if they are many.
#let with-gains(body, turn) = if is-rich(turn) {
  let lines = turn.gains.map(gain => small(par(spacing: 0.5em, hanging-indent: 0.8em, gain)))
  let columns = lines.chunks(calc.ceil(lines.len() / 3)).map(array.join)
  block(below: 7pt, remarked(body, turn.remarks))
  grid(columns: (1fr,) * 3, gutter: 9pt, ..columns)
} else { remarked(body, turn.gains.map(gain => (text: gain, secret: false)) + turn.remarks) }

#let is-drawn(picture) = picture != none and picture in pictures

#let framed(picture, alt, width, height) = block(width: width, height: height, radius: 3pt, clip: true, stroke: hairline, {
  image("/" + pictures.at(picture), alt: alt, width: 100%, height: 100%)
})

// Sets something beside the portrait of one of these people. If none has one, no room is left for it.
#let with-faces(people) = if not people.any(it => is-drawn(it.portrait)) { (_, body) => body } else {
  let side = 24pt
  let initial(name) = pdf.artifact(block(width: side, height: side, radius: 3pt, fill: wash, {
    align(center + horizon, text(font: "Alegreya", size: 14pt, fill: soft, name.clusters().at(0, default: "")))
  }))
  (it, body) => grid(
    columns: (side, 1fr),
    column-gutter: 7pt,
    if is-drawn(it.portrait) { framed(it.portrait, it.name, side, side) } else { initial(it.name) },
    pad(top: 1pt, body),
  )
}

// Only the chronicle is.
#let is-linked = "anchors" in report

// A place that links can lead to. It is a numbered figure because Typst describes a link to
// anything else by its page, and sets the paragraph again when that changes.
#let anchor(id, name) = if is-linked {
  show figure: none
  pdf.artifact[#figure(none, kind: "anchor", supplement: name, numbering: _ => none)#label(id)]
}

// Typst finds the anchors in a first pass, and what has a link in it would be set both before and
// after. So `set-out` waits until the anchor `id` has been found.
#let once-found(id, set-out) = if is-linked {
  context if query(label(id)) != () { set-out() }
} else { set-out() }

// `head` makes the name a title or a heading.
#let masthead(name, dateline, above: report.campaign, size: 28pt, head: title, id: none) = block(sticky: true, width: 100%, pad(left: -hang, {
  if id != none { anchor(id, name) }
  if above != none { caption(fill: accent, text(size: 8pt, above)) }
  let display = (size: if name.len() > 70 { 0.64 * size } else { size }, weight: 700)
  show title: set text(..display)
  show heading: set text(..display)
  show heading: it => block(it.body)
  set par(leading: 0.4em)
  block(above: 11pt, below: 13pt, break-words(18, directed(name, lining(head(name)))))
  if dateline != "" { sans(fill: soft, dateline) }
  block(above: 10pt, line(length: 100%, stroke: 1.2pt + accent))
}))

// A heading that hangs in the margin. `level` is 1 unless it is within a chapter.
#let section(name, level: 1, above: 19pt) = {
  show heading: it => block(above: above, below: 0pt, sticky: true, height: 0pt, width: 100%, {
    place(dx: -hang, dy: 1pt, box(width: hang - 3mm, caption(fill: accent, it.body)))
  })
  heading(level: level, outlined: false, bookmarked: level == 1, name)
}

// Figures side by side, each under its label.
#let figures(facts) = par(leading: 12pt, facts.map(it => box({
  block(below: 6pt, caption(it.label))
  lining(size: 17pt, weight: 700, it.text)
})).join(h(22pt, weak: true)))

// A table ruled like an account book. `heads` are repeated on each page.
#let ledger(columns: (), align: (), heads: (), total: none, gap: 5pt, rows) = {
  set text(font: "Inter", size: 8.5pt)
  set par(leading: 0.5em, spacing: 0.6em)
  set table.cell(breakable: false)
  show: break-words.with(18)
  // A short table stays whole, so that its total is not left alone on the next page.
  show: it => if total != none and rows.len() <= 8 { block(breakable: false, it) } else { it }
  // Tabular figures line up, but they widen the hyphens in names.
  let figure-columns = range(columns.len()).filter(x => align.at(x) == right)
  show selector.or(table.cell.where(x: -1), ..figure-columns.map(x => table.cell.where(x: x))): set text(number-width: "tabular")
  table(
    columns: columns,
    align: align,
    inset: (x, y) => (left: if x == 0 { 0pt } else { 9pt }, right: 0pt, top: if y == 0 { 1pt } else { gap }, bottom: gap),
    stroke: (_, y) => (top: if y == 1 { 0.6pt + soft } else if y > 1 { hairline }),
    table.header(..heads.map(caption)),
    ..rows.flatten(),
    ..if total != none {
      let cells = (table.cell(colspan: columns.len() - 1, total.first()), total.last())
      (table.hline(stroke: 0.6pt + soft), table.footer(repeat: false, ..cells))
    },
  )
}

// `before` and `after` run from 0 to 1.
#let progress-bar(before, after) = block(width: 100%, height: 3.5pt, radius: 2pt, clip: true, fill: wash, {
  place(rect(width: after * 100%, height: 100%, fill: rgb("#cf9b2c")))
  place(rect(width: before * 100%, height: 100%, fill: rgb("#8b7e6d")))
})

// Where someone stands between two levels.
#let progress-of(it) = {
  let outlook = if it.levelDue { small(fill: good, weight: 600, it.outlook) } else { small(it.outlook) }
  if it.bar != none { block(inset: (top: 1.5pt), below: 6pt, progress-bar(it.bar.before, it.bar.after)) }
  block[#small(it.held) #h(1fr) #box(outlook)]
}

#let standing-bar(it) = if it.bar != none or it.levelDue { block(above: 13pt, progress-of(it)) }

// A note by its title and its first line.
#let gist(it) = par(spacing: 8pt, hanging-indent: 1em, {
  box(text(weight: 700, fill: if it.secret { violet } else { ink }, it.title))
  if it.secret [#h(3pt) #box(gm-only)]
  [#h(3pt) #text(fill: soft, it.opening)]
})

#let gm = report.edition == "gm"
#let gm-mark = if gm { caption(fill: violet)[GM’s edition · not for players] }

// A line across the page, above or below its text.
#let furniture(start, end) = pad(left: -hang, small(size: 7pt, start + h(1fr) + end))

#let running-head(words) = furniture(isolated(shortened(words, 50)), gm-mark)

#let book(body, top: 18mm, bottom: 20mm) = {
  set document(title: report.campaign + " · " + report.title + if gm { " (GM’s edition)" })
  set text(font: "Alegreya", size: 11pt, fill: ink, lang: "en")
  set par(leading: 0.62em, spacing: 1.15em)
  let names = (report.campaign, report.title).map(words => isolated(shortened(words, 60))).join(" · ")
  set page(
    paper: (a4: "a4", letter: "us-letter").at(report.paper),
    margin: (left: 18mm + hang, right: 18mm, top: top, bottom: bottom),
    header: running-head(""),
    footer-descent: 42%,
    // A total would have every page of a long book set twice.
    footer: furniture(names, if is-linked { context str(here().page()) } else { context counter(page).display("1 of 1", both: true) }),
  )
  show: break-words.with(28)
  body
}
