keys: [schema_version]
when: known(first(attribs, character.attribs))
refuse:
  - fault: this seems to be a character from Roll20, which cannot be read
    remedy: copy it on to the official form, or type it in
