name: Attack Pattern Delta
rules: d6
lesson: attack-pattern-delta
description: >-
  A lesson. Three snowspeeders come in single file at a walker, and have five rounds to stop it.
  Take up the pattern, fly the file in with one path, strafe, and break for the flanks.
round_limit: 10
house_rules:
  weak_point: {difficulty: 2D, body: 2D}
  tow_cable: {wins: 3}
map:
  kind: bands
  size: [3000, 1600]
  look: snow
  ground: easy
  obstacles:
    - {at: [420, 260], radius: 120, height: 60}
    - {at: [590, 210], radius: 70, height: 30}
    - {at: [1350, 1330], radius: 100, height: 40}
    - {at: [2620, 300], radius: 110, height: 60}
    - {at: [2700, 1380], radius: 90, height: 40}
  zones:
    - {name: Blown snow, look: smoke, smoke: light, at: [1500, 330], radius: 190, height: 40}
sides:
  - name: Rebels
    player: human
    objectives:
      - destroy: [blizzard-1]
    vehicles:
      - id: rogue-leader
        name: Rogue Leader
        type: snowspeeder
        at: [620, 800]
        heading: 90
        crew:
          - {name: Varo, post: pilot, operation: 7D, gunnery: 5D+1, perception: 3D}
          - {name: Tessik, post: gunner, missiles: 5D}
      - id: rogue-2
        name: Rogue 2
        type: snowspeeder
        at: [480, 800]
        heading: 90
        crew: [{name: Rhen, post: pilot, operation: 6D, gunnery: 5D}, {name: Oddo, post: gunner}]
      - id: rogue-3
        name: Rogue 3
        type: snowspeeder
        at: [340, 800]
        heading: 90
        crew: [{name: Calla, post: pilot, operation: 6D, gunnery: 5D}, {name: Brix, post: gunner}]
  - name: Empire
    objectives:
      - hold: 5
    vehicles:
      - {id: blizzard-1, name: Blizzard 1, type: at-at, at: [2200, 800], heading: 270}
      - {id: scout, name: Scout, type: at-st, at: [2400, 1020], heading: 270}
