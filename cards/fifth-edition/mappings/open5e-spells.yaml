# Open5e's spells, in both versions of its API and of its dumps.
like: spells
keys: [name, desc, school, casting_time, duration]
when: known(first(dnd_class, verbal, requires_verbal_components))
let:
  work: first(document__slug, document.key, document)
columns:
  level: first(level_int, spell_level, level)
  casting_time: join([casting_time, reaction_condition])
  range: first(range_text, range)
  components: >-
    first(components, join(['V' if first(verbal, requires_verbal_components) else null,
    'S' if first(somatic, requires_somatic_components) else null,
    'M' if first(requires_material_components, material) else null]))
  material: first(material_specified, null if material in [true, false] else material)
  concentration: "'yes' if first(requires_concentration, concentration) else null"
  ritual: "'yes' if first(can_be_cast_as_ritual, ritual) else null"
  classes: "first(dnd_class, join(split(c, '_')[-1] for c in listed(classes)))"
  notice: >-
    null if work in ['wotc-srd', 'srd-2014'] else first(tables.notices[work].words,
    join([f'From {first(document__title, document.name, work)}, by way of Open5e.', f'Its licence is at {document__license_url}.'], ' ') or null)
reads: ["*"]
