name: YT-1300
rules: saga
art: yt-1300
notes: >-
  Our own estimates: the cannon's damage, maximum velocity, the crew's posts and the space at character scale.
size: colossal
category: space transport
strength: 42
dexterity: 10
intelligence: 14
armor: 12
hit_points: 120
damage_reduction: 15
speed: 12
starship_speed: 2
max_velocity: 800
crew_quality: normal
space: 12
crew:
  - {post: [pilot, commander]}
  - {post: [copilot, system operator, engineer]}
weapons:
  - {name: Laser cannon, family: laser, post: gunner, damage: 4d10x2}
