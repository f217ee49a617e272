name: AAT-1
rules: saga
art: aat
notes: >-
  Our own estimates: the weapons and their damage, maximum velocity and the crew's posts.
size: huge
category: speeder
strength: 36
dexterity: 16
intelligence: 14
armor: 5
hit_points: 180
damage_reduction: 15
speed: 6
max_velocity: 55
crew_quality: skilled
crew:
  - {post: [pilot, engineer]}
  - {post: commander}
weapons:
  - {name: Heavy laser, family: laser, post: gunner, damage: 5d10x2}
  - {name: Light blasters, family: blaster, post: gunner, damage: 3d10x2, autofire: true, arcs: front}
