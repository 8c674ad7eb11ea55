format: 1
game: star-frontiers
name: K’tiri Zek-Trak
role: technician
hook: Reads the warranty aloud before voiding it.
race: Vrusk
icon: vrusk
sex: male
psa: Technological
attributes: {STR: 40, STA: 40, DEX: 60, RS: 55, INT: 50, LOG: 70, PER: 45, LDR: 40}
racial_ability: 20
skills: {Technician: 3, Robotics: 2, Computer: 1, Beam Weapons: 1}
weapons: [Electrostunner, Vibroknife]
gear: [Techkit, Robcomkit, Standard pack, {name: Spare servo, quantity: 2, mass: 0.5}]
seu: 20
credits: 415
xp: 3
background: Outlived the trading house that raised him, and still files his monthly reports to its empty office.
secret: Someone has started answering the reports.
