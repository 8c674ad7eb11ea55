keys: [success, build]
when: known(build.ancestry)
refuse:
  - fault: this seems to be a Pathfinder character from Pathbuilder, which cannot be read
    remedy: print it from Pathbuilder
