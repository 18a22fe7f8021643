// Twelve cards a page. `it` holds the data: see layout.py.
#let (margin, inset, name-height) = (12mm, 4mm, 12mm)
#let width = (it.width * 1pt - 2 * margin) / 3
#let height = (it.height * 1pt - 2 * margin) / 4 - 0.1pt
#let (room, side) = (width - 2 * inset, height - 2 * inset - name-height)
#set document(title: it.title)
#set page(width: it.width * 1pt, height: it.height * 1pt, margin: margin)
#set text(font: it.fonts, lang: it.language, hyphenate: false)
#set par(leading: 0.4em)

// As large as fits, with no word broken.
#let name(words) = context {
  let at(size, part) = text(size: size * 1pt, weight: "bold", part)
  let fits(size) = (
    measure(at(size, words), width: room).height <= name-height - 3mm
      and words.split(" ").all(word => word.contains(regex("\p{Han}")) or measure(at(size, word)).width <= room)
  )
  at((18, 15, 13, 11, 9, 7, 5).find(size => size == 5 or fits(size)), words)
}

#let emoji(words, size) = context {
  let fonts = if words.contains(regex("^[[:ascii:]]*$")) { it.fonts } else { it.emoji-fonts + it.fonts }
  let at(size) = text(font: fonts, size: size, top-edge: 0.9em, bottom-edge: -0.2em, words)
  box(at(size * calc.min(1, room / (measure(at(size)).width + 1pt))))
}

#let picture(card) = block(width: room, height: side, {
  if card.drawing != "" {
    place(center + horizon, image(bytes(card.drawing), format: "svg", alt: card.name, width: room, height: side, fit: "contain"))
  }
  if card.emoji != "" {
    place(center + horizon, emoji(card.emoji, side * if card.drawing == "" { 0.75 } else { 0.36 }))
  }
})

#grid(
  columns: (width,) * 3,
  rows: height,
  inset: inset,
  stroke: (paint: luma(120), thickness: 0.5pt, dash: "dashed"),
  ..it.cards.map(card => grid.cell(breakable: false, stack(
    picture(card),
    block(width: room, height: name-height, inset: (top: 3mm), align(center + horizon, name(card.name))),
  )))
)
