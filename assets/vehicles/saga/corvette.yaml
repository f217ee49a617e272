name: Corellian corvette
rules: saga
art: corvette
notes: >-
  Our own estimates: hit points. The grapple figure is as printed.
size: frigate
category: capital ship
strength: 66
dexterity: 18
intelligence: 18
armor: 12
hit_points: 1200
damage_reduction: 15
shield_rating: 100
starship_speed: 3
crew_quality: skilled
grapple: 50
crew:
  - {post: pilot}
  - {post: commander}
weapons:
  - {name: Turbolasers, family: turbolaser, count: 3, battery: 4, damage: 5d10x5}
