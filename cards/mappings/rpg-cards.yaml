# The JSON that crobi/rpg-cards and its forks save. A line of `contents` is a kind and its parts.
keys: [title, contents]
html: true
lookups:
  action_marks: {"0": ⭓, "1": ⬻, "2": ⬺, "3": ⬽, R: ⬲}
columns:
  title: title_display or title
  count: count
  colour: first(color_front, color)
  icon: split(first(icon_front, icon), '')[0]
  back_colour: first(color_back, color_front, color)
  back_icon: split(first(icon_back, icon_front, icon), '')[0]
  type: "[split(line, '|')[1] for line in contents if matches(line, 'subtitle|*')][0]"
  text:
    each: contents
    run_in: [pill, p2e_trait]
    rows: [table_head, table_row]
    lines:
      # The first subtitle is in the card's header.
      subtitle: "{join([f'<i>{p}</i>' for p in parts if p != '' and p != f'{type}'], ' · ')}"
      text: &words "{after[0]}"
      center: *words
      justify: *words
      html: *words
      rawhtml: *words
      italic: "<i>{after[0]}</i>"
      bullet: "• {after[0]}"
      section: "{f'## {after[0]}' if after[0] else '---'}"
      property: "<b>{part[1]}</b> {part[2]}{f' · <b>{part[3]}</b> {after[3]}' if after[2] else ''}"
      description: "<b><i>{part[1]}</i></b> {after[1]}"
      rule: "---"
      ruler: "---"
      p2e_ruler: "---"
      # The second part is their size.
      boxes: "{join(['☐' for n in range(1, first(number(part[1]), 1))], ' ')} {after[2]}"
      # The other part of each of these is its colour.
      pill: "<b>[{part[1]}]</b>"
      p2e_trait: "<b>[{part[2] or part[1]}]</b>"
      icon: "({part[1]})"
      p2e_activity: "<b>{part[1]}</b> {first(action_marks[part[2]], part[2])} {after[2]}"
      dndstats: >-
        {table([['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA'], parts,
        [bonus(down((numbers(p)[0] - 10) / 2)) for p in parts]])}
      p2e_stats: |-
        {table([['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA'], [part[n] for n in range(1, 6)]])}
        <b>AC</b> {part[7]}; <b>Fort</b> {part[8]}; <b>Ref</b> {part[9]}; <b>Will</b> {part[10]}; <b>HP</b> {after[10]}
      swstats: |-
        {table([['Agi', 'Sma', 'Spi', 'Str', 'Vig'], [f'd{part[n]}' if is_number(number(part[n])) else part[n] for n in range(1, 5)]])}
        <b>Pace</b> {part[6]}; <b>Parry</b> {part[7]}; <b>Toughness</b> {part[8]}{f'; <b>Loot</b> {after[8]}' if after[8] else ''}
      sr6spell: "<b>Range</b> {part[1]}; <b>Type</b> {part[2]}; <b>Duration</b> {part[3]}; <b>Drain</b> {part[4]}; <b>Damage</b> {after[4]}"
      # These only arrange the others.
      fill: ""
      disabled: ""
      table_start: ""
      table_end: ""
      pills_start: ""
      pills_end: ""
      p2e_start_trait_section: ""
      p2e_end_trait_section: ""
      picture: null
# How rpg-cards files and styles a card. Its `title` is only for filing where it displays another.
omit:
  [title, tags, card_type, color*, icon*, title_color, title_size, card_font_size, header_show,
   vertical_alignment_reference, background_*]
