name: Endor chase
rules: d6
description: >-
  Rebels on stolen bikes run down a scout patrol among the great trees before it can warn the bunker, which takes
  three rounds at the door with no Rebel there. Speed is dangerous in the thickets, and a ram settles things.
round_limit: 20
map:
  kind: bands
  size: [1500, 900]
  look: forest
  ground: moderate
  obstacles:
    - {look: tree, at: [120, 130], radius: 30}
    - {look: tree, at: [300, 240], radius: 24}
    - {look: tree, at: [170, 720], radius: 32}
    - {look: tree, at: [400, 640], radius: 22}
    - {look: tree, at: [470, 90], radius: 28}
    - {look: tree, at: [560, 300], radius: 26}
    - {look: tree, at: [610, 810], radius: 30}
    - {look: tree, at: [700, 560], radius: 24}
    - {look: tree, at: [830, 330], radius: 30}
    - {look: tree, at: [900, 640], radius: 22}
    - {look: tree, at: [1010, 110], radius: 26}
    - {look: tree, at: [1060, 540], radius: 28}
    - {look: tree, at: [1130, 290], radius: 22}
    - {look: tree, at: [1270, 780], radius: 32}
    - {look: tree, at: [1370, 140], radius: 30}
    - {look: rock, at: [340, 820], radius: 26}
    - look: building
      outline: [[1400, 400], [1470, 400], [1470, 520], [1400, 520], [1380, 495], [1380, 425]]
  zones:
    - name: Trail
      terrain: easy
      look: trail
      outline: [[0, 420], [260, 400], [520, 420], [760, 410], [1000, 380], [1200, 400], [1380, 420], [1380, 500],
                [1200, 475], [1000, 455], [760, 485], [520, 495], [260, 480], [0, 505]]
    - name: Thicket
      terrain: difficult
      look: thicket
      outline: [[600, 90], [720, 40], [880, 70], [920, 180], [800, 245], [650, 210]]
    - name: Thicket
      terrain: difficult
      look: thicket
      outline: [[740, 730], [880, 700], [1080, 680], [1150, 780], [1030, 860], [800, 850]]
  places:
    - {name: Bunker door, at: [1290, 450], radius: 95}
sides:
  - name: Rebels
    player: human
    vehicles:
      - id: ranger-1
        name: Ranger 1
        type: speeder-bike
        at: [170, 440]
        heading: 90
        crew: [{name: Sergeant, operation: 4D+1, gunnery: 6D, perception: 3D}]
      - id: ranger-2
        name: Ranger 2
        type: speeder-bike
        at: [110, 560]
        heading: 85
        crew: [{name: Corporal, operation: 4D, gunnery: 5D+1}]
      - id: ranger-3
        name: Ranger 3
        type: speeder-bike
        at: [110, 320]
        heading: 95
        crew: [{name: Tracker, operation: 4D, gunnery: 5D+1}]
    objectives: [{destroy: [scout-1, scout-2, scout-3, scout-4]}]
  - name: Empire
    player: veteran
    vehicles:
      - {id: scout-1, name: Scout 1, type: speeder-bike, at: [470, 400], heading: 90, crew: [{gunnery: 4D+2}]}
      - {id: scout-2, name: Scout 2, type: speeder-bike, at: [520, 520], heading: 90, crew: [{gunnery: 4D+2}]}
      - {id: scout-3, name: Scout 3, type: speeder-bike, at: [1150, 430], heading: 270, crew: [{gunnery: 5D}]}
      - {id: scout-4, name: Scout 4, type: speeder-bike, at: [1280, 580], heading: 280, crew: [{gunnery: 5D}]}
    objectives: [{hold: 3, place: Bunker door, vehicles: [scout-1, scout-2]}]
