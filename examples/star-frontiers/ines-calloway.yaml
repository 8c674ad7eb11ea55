format: 1
game: star-frontiers
name: Ines Calloway
role: marshal
hook: Handed in the badge, but kept the list.
race: Human
icon: human
sex: female
hand: left
psa: Military
attributes: {STR: 50, STA: 62, DEX: 70, RS: 55, INT: 50, LOG: 40, PER: 45, LDR: 60}
skills: {Beam Weapons: 3, Projectile Weapons: 2, Martial Arts: 2, Psycho-Social: 1}
weapons: [Laser pistol, Automatic pistol, Smoke grenade x2]
armour:
  - {name: Albedo screen, against: lasers}
gear: [Standard pack, Handcuffs, Power clip x2]
seu: 40
credits: 860
xp: 7
background: Twelve years a Star Law officer in Port Loren, until a smuggling case was closed over her head.
secret: The next name on her list is paying for this expedition.
