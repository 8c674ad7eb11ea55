format: 1
title: Vehicle
template: btwe/vehicle.html

# The vehicle lists are lost, so every figure may be left to write in.
fields:
  structure: &count {type: integer, min: 0, optional: true}
  armour: {type: integer, min: 0, optional: true, label: Armor}
  speed: &amount {type: number, min: 0, optional: true}  # kph
  maneuverability: {type: integer, optional: true, aliases: [manoeuvrability]}
  capacity: &any {type: any, optional: true}
  range: *any
  driver: &text {type: text, optional: true}
  drive: {type: integer, optional: true}  # the driver's own chance
  climbs: *amount  # metres
  life_support: *amount  # man-hours
  features: {type: list, items: text, optional: true}

derived:
  inches: {label: Inches a turn, formula: "up(speed * tables.constants['inches a kph'].value)", source: Vehicles}
  turns_to_top_speed: up(inches / tables.constants['acceleration'].value)
  turns_to_stop: up(inches / tables.constants['braking'].value)
  handling: {label: Drive in this vehicle, formula: drive + maneuverability}

lists:
  weapons:
    catalogues: [mounted-weapons]
    needs: []
    fields:
      mount: *text
      damage: *any
      ammo: *any
  gear:
    aliases: [cargo, equipment]
    shorthand: quantity
    fields:
      quantity: *count
      weight: *amount  # kg, each
