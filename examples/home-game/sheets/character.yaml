format: 1
title: Traveller
template: traveller.html
attributes:
  GRIT: {name: Body and nerve, min: 2, max: 12}
  WIT: {name: Eye and tongue, min: 2, max: 12}
  LUCK: {name: All the rest, min: 2, max: 12}
derived:
  hearts: {label: Hearts, formula: 6 + up(GRIT / 2)}
  load: {label: Load (kg), formula: 10 + 2 * GRIT}
  rerolls: {label: Rerolls, formula: down(LUCK / 4)}
lists:
  skills:
    catalogues: [skills]  # a table, which gives each skill its `uses`
    shorthand: rank       # so that "Climbing: 2" works
    fields:
      rank: {type: integer, min: 1}
    derived:
      target: attributes[uses] + rank
  gear:
    fields:
      note: {type: text, optional: true}
# For the pages that have no template, such as large print and encounter sheets.
layout:
  boxes: [hearts, load, rerolls]
  tracks: [hearts]
  slots: {gear: 8}
  icons: {hearts: hearts}
limits:
  - check: sum(skill.rank for skill in skills) <= 5
    at: skills
    fault: "the skills have {sum(skill.rank for skill in skills)} ranks"
    remedy: spend 5 at most
