# In the second version of Open5e's dumps, a creature's actions and traits are in other files.
keys: [name, armor_class, hit_points, ability_score_strength]
refuse:
  - fault: this is Open5e's Creature.json, which lacks the creatures' actions
    remedy: save the page api.open5e.com/v2/creatures instead, or use one of its Monster.json files
