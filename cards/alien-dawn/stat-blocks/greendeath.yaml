format: 1
kind: creature
name: Greendeath
icon: deadly-fungus
background: A poisonous growth of chill, wet corners in alien ships and bases, easily taken for their ordinary fungus. A patch can be any size.
group: hazard
encounter: uncommon
specials:
  - "**Recognise** it on an OBS save at −3."
  - "**Gas** bursts out if anyone comes within 2 m, and fills a metre square. Save on HLH there, or lose 1d6 EDP an hour."
  - "**Cure:** 5 Markinol pills and then a WIL save."
  - "**Fire** alone kills it."
