name: AT-ST
rules: saga
art: at-st
notes: >-
  Our own estimates: the weapons and their damage, maximum velocity and the crew's posts.
size: huge
category: walker
strength: 30
dexterity: 14
intelligence: 12
armor: 4
hit_points: 120
damage_reduction: 10
speed: 6
max_velocity: 90
crew_quality: expert
crew:
  - {post: [pilot, commander]}
  - {post: [copilot, engineer]}
weapons:
  - {name: Twin blasters, family: blaster, post: pilot, damage: 4d10x2, autofire: true}
  - {name: Light blasters, family: blaster, post: copilot, damage: 3d10x2}
  - {name: Grenades, family: blaster, post: copilot, damage: 4d6x2, splash: 2, ammunition: 12}
