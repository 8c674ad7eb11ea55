// The same cards as game/templates/hit.html, nine to a Letter page.
#set page(paper: "us-letter", margin: (x: 12.7mm, y: 6.3mm))
#set text(font: "Source Sans Pro", size: 9pt, fill: rgb("#1a1a1a"))
#let accent = rgb("#b5401a")
#let figure = image(
  bytes("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 100' fill='#dedad6'><circle cx='20' cy='8' r='6'/><path d='M10 17h20l7 36-4 1-6-26v26l2 44h-7l-2-40-2 40h-7l2-44V28L7 54l-4-1z'/></svg>"),
  width: 16mm,
)
#let card(row) = block(width: 63.5mm, height: 88.9mm, inset: 4mm, stroke: 0.2pt + gray, {
  block(width: 100%, height: 6mm, stroke: (bottom: 1.1pt + accent), below: 1.4mm, text(fill: accent, {
    text(8.5pt, weight: 700, tracking: 0.09em)[HIT LOCATION]
    h(1fr)
    text(12pt, weight: 900, row.name)
  }))
  place(dy: 12mm, figure)
  pad(left: 17.5mm, grid(
    columns: (30mm, 8mm), rows: 13.6mm, align: (horizon, horizon + right),
    stroke: (bottom: 0.4pt + rgb("#bbb")),
    ..for key in ("high", "central", "low", "random", "beast") {
      (
        stack(
          spacing: 4pt,
          text(6.2pt, weight: 600, tracking: 0.06em, fill: rgb("#555"), upper(key)),
          text(10.5pt, weight: 600, row.at(key)),
        ),
        text(14pt, weight: 900, row.at(key + "_mod")),
      )
    },
  ))
  place(bottom, text(6pt, fill: rgb("#555"))[Benchmark])
})
#grid(columns: 3, ..csv(sys.inputs.cards, row-type: dictionary).map(card))
