name: Snowspeeder
rules: saga
art: snowspeeder
notes: >-
  Every figure here is our own estimate. Its grapple is set high so that the cable can hold a walker.
size: huge
category: airspeeder
strength: 30
dexterity: 20
intelligence: 14
armor: 4
hit_points: 80
damage_reduction: 10
speed: 16
starship_speed: 3
max_velocity: 1000
crew_quality: skilled
grapple: 38
crew:
  - {post: [pilot, commander]}
  - {post: [gunner, copilot, engineer]}
weapons:
  - {name: Laser cannons, family: laser, post: pilot, damage: 5d10x2, autofire: true}
  - {name: Harpoon, family: harpoon, post: gunner, arcs: back}
