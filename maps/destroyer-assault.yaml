name: Destroyer assault
rules: saga
description: >-
  A Rebel squadron falls on a battle-worn Star Destroyer with its shields failing. Only turbolasers and torpedoes
  get through: wear the shields down, and finish it before its escort arrives in force.
round_limit: 20
map:
  kind: squares
  scale: starship
  size: [28, 16]
  obstacles:
    - {at: [12, 3], radius: 1.05}
    - {at: [13.5, 12.5], radius: 0.5}
    - {at: [14.5, 13.5], radius: 0.45}
    - {at: [25.5, 1.5], radius: 0.5}
  zones:
    - {name: Debris, terrain: concealment, look: smoke, at: [14, 8], radius: 2.2}
sides:
  - name: Rebels
    player: human
    vehicles:
      - {id: liberty, name: Liberty, type: corvette, at: [2, 5], heading: 90}
      - {id: resolve, name: Resolve, type: corvette, at: [2, 11], heading: 90}
      - {id: valiant, name: Valiant, type: corvette, at: [0, 8], heading: 90, round: 3}
      - {id: gold-1, name: Gold 1, type: y-wing, at: [5, 8], heading: 90}
      - {id: gold-2, name: Gold 2, type: y-wing, at: [5, 13], heading: 90}
      - {id: red-1, name: Red 1, type: x-wing, at: [5, 2], heading: 90}
    objectives:
      - destroy: tyrant
  - name: Empire
    player: rookie
    vehicles:
      - id: tyrant
        name: Tyrant
        type: star-destroyer
        at: [23, 7]
        heading: 270
        damage: {hit_points: 1850, shield_rating: 80, condition: 2}
      - {id: black-1, name: Black 1, type: tie-fighter, at: [21, 4], heading: 270}
      - {id: black-2, name: Black 2, type: tie-fighter, at: [21, 12], heading: 270}
      - {id: saber-1, name: Saber 1, type: tie-interceptor, at: [27, 2], heading: 270, round: 3}
      - {id: saber-2, name: Saber 2, type: tie-interceptor, at: [27, 14], heading: 270, round: 3}
    objectives:
      - destroy: liberty, resolve, valiant
