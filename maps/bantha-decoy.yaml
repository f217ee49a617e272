name: Bantha Decoy
rules: d6
lesson: bantha-decoy
description: >-
  A lesson. Two snowspeeders have got behind a walker that is nearly through the pass. The lead flies by and
  draws its guns; the trailer goes for the neck.
round_limit: 10
house_rules:
  weak_point: {difficulty: 8D, body: 3D}  # all but out of reach, until the walker looks away
  tow_cable: {wins: 4}
map:
  kind: bands
  size: [2400, 1400]
  look: snow
  ground: easy
  obstacles:
    - {at: [1650, 200], radius: 150, height: 80}
    - {at: [1860, 260], radius: 80, height: 40}
    - {at: [1700, 1230], radius: 140, height: 80}
    - {at: [420, 1150], radius: 90, height: 30}
    - {at: [560, 220], radius: 70, height: 30}
  places:
    - {name: the pass, outline: [[1490, 520], [1640, 520], [1640, 880], [1490, 880]]}
sides:
  - name: Rebels
    player: human
    objectives:
      - destroy: [blizzard-4]
    vehicles:
      - id: lead
        name: Lead
        type: snowspeeder
        at: [960, 660]
        heading: 90
        crew:
          - {name: Varo, post: pilot, operation: 7D, gunnery: 6D, perception: 3D, tactics: 5D}
          - {name: Tessik, post: gunner}
      - id: trailer
        name: Trailer
        type: snowspeeder
        at: [780, 740]
        heading: 90
        crew:
          - {name: Rhen, post: pilot, operation: 6D, gunnery: 5D, character_points: 2}
          - {name: Oddo, post: gunner}
  - name: Empire
    objectives:
      - reach: the pass
    vehicles:
      - id: blizzard-4
        name: Blizzard 4
        type: at-at
        at: [1300, 700]
        heading: 90
        crew: [{name: Major Dask, post: commander, tactics: 3D}]
