keys: [success, data]
when: known(data.stats) and known(data.classes)
refuse:
  - fault: this seems to be a character from D&D Beyond, which cannot be read
    remedy: copy it on to the official form, or type it in
