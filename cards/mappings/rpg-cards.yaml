# The JSON that crobi/rpg-cards and its forks save. A line of `contents` is a kind and its parts.
keys: [title, contents]
html: true
columns:
  title: title
  count: count
  colour: first(color_front, color)
  icon: split(first(icon_front, icon), '')[0]
  back_colour: first(color_back, color_front, color)
  back_icon: split(first(icon_back, icon_front, icon), '')[0]
  type: "[split(line, '|')[1] for line in contents if matches(line, 'subtitle|*')][0]"
  text:
    each: contents
    run_in: [pill, p2e_trait]
    lines:
      # The first subtitle is in the card's header.
      subtitle: "{join([f'<i>{p}</i>' for p in parts if p != '' and p != f'{type}'], ' · ')}"
      text: "{join(parts, ' | ')}"
      center: "{join(parts, ' | ')}"
      justify: "{join(parts, ' | ')}"
      html: "{join(parts, ' | ')}"
      rawhtml: "{join(parts, ' | ')}"
      italic: "<i>{join(parts, ' | ')}</i>"
      bullet: "• {join(parts, ' | ')}"
      section: "## {join([p for p in parts if p != ''], ' · ')}"
      property: "<b>{part[1]}</b> {part[2]}{f' · <b>{part[3]}</b> {part[4]}' if part[3] != '' else ''}"
      description: "<b><i>{part[1]}</i></b> {join([parts[n] for n in range(1, count(parts) - 1)], ' | ')}"
      rule: "---"
      ruler: "---"
      p2e_ruler: "---"
      boxes: "{join(['☐' for n in range(1, first(number(part[1]), 1))], ' ')} {part[3]}"
      pill: "<b>[{part[1]}]</b>"
      p2e_trait: "<b>[{part[2]}]</b>"
      p2e_activity: "<b>{part[1]}</b> ({part[2]}) {part[3]}"
      dndstats: |-
        | STR | DEX | CON | INT | WIS | CHA |
        |:-:|:-:|:-:|:-:|:-:|:-:|
        | {join(parts, ' | ')} |
        | {join([signed(down((numbers(p)[0] - 10) / 2)) for p in parts], ' | ')} |
      p2e_stats: |-
        | STR | DEX | CON | INT | WIS | CHA |
        |:-:|:-:|:-:|:-:|:-:|:-:|
        | {join([part[n] for n in range(1, 6)], ' | ')} |
        <b>AC</b> {part[7]}; <b>Fort</b> {part[8]}; <b>Ref</b> {part[9]}; <b>Will</b> {part[10]}; <b>HP</b> {part[11]}
      table_head: |-
        | {join(parts, ' | ')} |
        |{join(['-' for p in parts], '|')}|
      table_row: "| {join(parts, ' | ')} |"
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
      icon: null
omit:
  [tags, uuid, icon_back_container, icon_back_rotation, icon_front_color, title_color, title_size,
   title_display, card_type, card_font_size, header_show, vertical_alignment_reference,
   background_image, background_size]
