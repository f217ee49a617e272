name: Star Destroyer
rules: saga
art: star-destroyer
notes: >-
  Imperial I class. The grapple figure is as printed.
size: cruiser
category: capital ship
strength: 102
dexterity: 14
intelligence: 20
armor: 16
hit_points: 2100
damage_reduction: 20
shield_rating: 150
starship_speed: 3
crew_quality: skilled
grapple: 68
crew:
  - {post: pilot}
  - {post: commander}
weapons:
  - {name: Turbolasers, family: turbolaser, count: 5, battery: 6, damage: 5d10x5}
  - {name: Ion cannons, family: ion, count: 5, battery: 6, damage: 3d10x5}
  - {name: Point defense, family: point-defense, count: 10, battery: 4, damage: 2d10x2}
  - {name: Tractor beams, family: tractor, count: 10}
