name: Hoth walkers
rules: d6
description: >-
  Once the walkers round the ridge they can shell the generator, and snowspeeders must stop them. Their armor shrugs off
  lasers from the front: get round to the weak point, or harpoon one and circle it until it falls.
round_limit: 20
house_rules:
  weak_point: {difficulty: 2D, body: 2D}
  tow_cable: on
map:
  kind: bands
  size: [2800, 1700]
  look: snow
  ground: easy
  obstacles:
    - {at: [330, 200], radius: 130}
    - {at: [510, 160], radius: 85}
    - {at: [1130, 620], radius: 75}
    - {at: [1230, 690], radius: 45}
    - {at: [1020, 1230], radius: 90}
    - {at: [1760, 250], radius: 70}
    - {at: [2420, 1470], radius: 140}
    - {at: [2240, 1560], radius: 80}
    - {at: [2560, 330], radius: 60}
    - outline: [[1835, 735], [1862, 712], [1900, 760], [1925, 850], [1975, 950], [1992, 1050], [1965, 1105],
                [1935, 1060], [1920, 965], [1868, 865]]
  zones:
    - name: Crevasses
      terrain: difficult
      outline: [[1280, 1400], [1440, 1330], [1660, 1340], [1800, 1430], [1720, 1550], [1480, 1580], [1310, 1520]]
    - name: Ice ridges
      terrain: moderate
      outline: [[820, 230], [1020, 130], [1330, 150], [1450, 270], [1280, 380], [960, 370]]
sides:
  - name: Rebels
    player: human
    vehicles:
      - id: rogue-1
        name: Rogue 1
        type: snowspeeder
        at: [560, 860]
        heading: 90
        crew:
          - {name: Varo, post: pilot, operation: 7D, gunnery: 6D, perception: 3D}
          - {name: Tessik, post: gunner, missiles: 5D}
      - id: rogue-2
        name: Rogue 2
        type: snowspeeder
        at: [430, 620]
        heading: 90
        crew: [{name: Rhen, post: pilot, operation: 6D+1, gunnery: 5D+1}, {name: Oddo, post: gunner}]
      - id: rogue-3
        name: Rogue 3
        type: snowspeeder
        at: [430, 1080]
        heading: 90
        crew: [{name: Calla, post: pilot, operation: 6D, gunnery: 5D+1}, {name: Brix, post: gunner}]
      - id: rogue-4
        name: Rogue 4
        type: snowspeeder
        at: [260, 860]
        heading: 90
        crew: [{name: Joren, post: pilot, operation: 6D, gunnery: 5D}, {name: Maz, post: gunner}]
      - {id: generator, name: Generator, type: generator, at: [1450, 1200]}
    objectives: [{protect: generator}]
  - name: Empire
    player: veteran
    vehicles:
      - {id: blizzard-1, name: Blizzard 1, type: at-at, at: [1950, 680], heading: 270}
      - {id: blizzard-2, name: Blizzard 2, type: at-at, at: [2080, 1040], heading: 270}
      - {id: blizzard-scout, name: Scout, type: at-st, at: [2250, 840], heading: 270}
    objectives: [{destroy: generator}]
