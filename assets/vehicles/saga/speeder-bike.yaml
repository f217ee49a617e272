name: 74-Z speeder bike
rules: saga
art: speeder-bike
notes: >-
  Our own estimates: maximum velocity and the rider's pistol. Reflex is as printed; the formula gives 17.
size: large
category: speeder
strength: 18
dexterity: 24
intelligence: 14
armor: 1
hit_points: 40
damage_reduction: 5
speed: 12
max_velocity: 500
crew_quality: expert
reflex: 16
cover: none
crew:
  - name: Rider
    post: [pilot, engineer]
    weapons:
      - {name: Blaster pistol, kind: pistol, damage: 3d6}
weapons:
  - {name: Laser cannon, family: laser, post: pilot, damage: 4d10}
