name: Power generator
rules: saga
art: generator
notes: >-
  Every figure here is our own estimate.
structure: true
size: gargantuan
strength: 40
armor: 5
hit_points: 200
damage_reduction: 15
