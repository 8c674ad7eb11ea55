// A copy of the built-in card, as the prose deck uses it, nine to a Letter page.
#set page(paper: "us-letter", margin: (x: 12.7mm, y: 6.3mm))
#set text(font: "Source Sans Pro", size: 11pt, fill: rgb("#1a1a1a"))
#set par(leading: 6.5pt)
#let accents = (Gear: rgb("#1d4f91"), Omen: rgb("#9b1230"), Action: rgb("#4a5f1e"))
#let window(accent, height) = block(
  width: 100%, height: height, radius: 1.4mm, clip: true, above: 1.8mm, below: 0pt,
  stroke: 0.5pt + accent.lighten(55%), fill: accent.lighten(94%),
  {
    for ray in range(0, 360, step: 10) {
      place(line(start: (50%, 50%), angle: ray * 1deg, length: 50mm, stroke: 0.2mm + accent.lighten(70%)))
    }
    place(center + horizon, circle(radius: 6.8mm, fill: white, stroke: 0.3mm + accent))
  },
)
#let card(row) = block(width: 63.5mm, height: 88.9mm, inset: 4mm, stroke: 0.2pt + gray, {
  let accent = accents.at(row.type)
  let room = 88.9 - 23 - 6.6 - 2 - 4.9 * (row.text.len() / 32 + 0.7)
  block(
    width: 100%, height: 6mm, stroke: (bottom: 1.1pt + accent), below: 2.4mm,
    text(8.5pt, fill: accent, weight: 700, tracking: 0.09em, upper(row.type)),
  )
  text(17pt, fill: accent, weight: 900, row.name)
  if room >= 16 { window(accent, calc.floor(room / 4) * 4mm) }
  block(above: 3.6mm, for (n, words) in row.text.split("**").enumerate() {
    if calc.odd(n) { strong(words) } else { words }
  })
  place(bottom, text(6pt, fill: rgb("#555"))[Prose])
})
#grid(columns: 3, ..csv(sys.inputs.cards, row-type: dictionary).map(card))
