format: 1
kind: vehicle
name: Newt shuttle
background: The aliens’ everyday ferry, from ship to ship and from orbit to the ground.
passengers: 9
occupants:
  - {name: Passengers 1–3, seat: B}
  - {name: Passengers 4–6, seat: C}
  - {name: Passengers 7–9, seat: D}
weapons:
  - {name: Left AF-4V Pulsar}
  - {name: Right AF-4V Pulsar}
  - {name: Suppression gas vent (nose)}
notes: "Carries Bectraa or Drazils, who can fire an AF-3 out of the back. The gas spreads 5 m a phase: save on WIL at −2 or sleep for 3d6 minutes. Waking early takes a WIL save at −3 and costs 2d6 WDP, pass or fail. The gas may cause Citriemia."
