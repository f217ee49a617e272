name: Y-wing
rules: saga
art: y-wing
notes: >-
  Our own estimates: maximum velocity, autofire, and who fires the ion cannons.
size: gargantuan
category: starfighter
strength: 42
dexterity: 18
intelligence: 16
armor: 7
hit_points: 120
damage_reduction: 10
shield_rating: 25
speed: 16
starship_speed: 4
max_velocity: 1000
crew_quality: skilled
crew:
  - {post: [pilot, commander]}
  - {post: gunner}
  - {name: Astromech, post: [copilot, system operator, engineer], mechanics: 13, use_computer: 13, cover: "+5"}
weapons:
  - {name: Laser cannons, family: laser, post: pilot, damage: 4d10x2, autofire: true}
  - {name: Ion cannons, family: ion, post: gunner, damage: 4d10x2}
  - {name: Torpedoes, family: missile, post: pilot, damage: 9d10x2, ammunition: 8}
