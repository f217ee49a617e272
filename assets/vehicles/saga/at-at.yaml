name: AT-AT
rules: saga
art: at-at
notes: >-
  Our own estimates: weapon damage, maximum velocity, the crew's posts and a square space of 6 by 6. The grapple
  figure is as printed; the formula gives +44.
size: colossal
category: walker
strength: 48
dexterity: 10
intelligence: 14
armor: 16
hit_points: 300
damage_reduction: 20
speed: 4
max_velocity: 60
crew_quality: expert
grapple: 42
crew:
  - {post: pilot}
  - {post: [copilot, engineer]}
  - {post: commander}
weapons:
  - {name: Heavy lasers, family: laser, post: gunner, damage: 6d10x2, arcs: front}
  - {name: Blasters, family: blaster, post: copilot, damage: 3d10x2, autofire: true, arcs: front}
