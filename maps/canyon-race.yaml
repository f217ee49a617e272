name: Canyon race
rules: d6
description: >-
  Two crews race down a canyon, and the first across the line wins. Speed is a gamble on every bend: take the
  long way round the rock, or the rubble of the narrows. Each crew has a friend with a rifle near the end.
round_limit: 12
map:
  kind: bands
  size: [2600, 1300]
  look: desert
  ground: moderate
  obstacles:
    - outline: [[0, 0], [2600, 0], [2600, 330], [2250, 360], [1900, 250], [1500, 130], [1100, 150], [750, 330], [380, 430], [0, 420]]
    - outline: [[0, 1300], [0, 860], [400, 870], [760, 930], [1150, 1010], [1550, 990], [1900, 900], [2250, 860], [2600, 900], [2600, 1300]]
    - outline: [[1030, 560], [1200, 440], [1480, 430], [1660, 560], [1560, 720], [1180, 730]]
    - {at: [720, 700], radius: 35, height: 8}
    - {at: [1980, 560], radius: 40, height: 8}
  zones:
    - name: The narrows
      terrain: difficult
      cover: 1/4
      height: 10
      outline: [[1120, 740], [1600, 730], [1580, 980], [1150, 1000]]
    - {name: Dust, look: smoke, smoke: thick, at: [1340, 290], radius: 130, height: 30}
  places:
    - {name: the finish, outline: [[2300, 370], [2590, 340], [2590, 890], [2300, 860]]}
sides:
  - name: Dune Runners
    player: human
    objectives:
      - reach: the finish
    vehicles:
      - id: kessa
        name: Kessa's swoop
        type: swoop
        at: [150, 595]
        heading: 90
        speed: stopped
        crew: [{name: Kessa, operation: 4D, strength: 3D, character_points: 3, force_points: 1}]
      - id: dust-devil
        name: Dust Devil
        type: speeder-bike
        at: [70, 800]
        heading: 90
        speed: stopped
        crew: [{name: Tam, operation: 4D, gunnery: 4D, strength: 3D}, {name: Wick, post: passenger, strength: 3D}]
      - id: runners-nest
        name: Runners' nest
        type: &nest
          name: Slugthrower nest
          art: turret
          structure: true
          scale: character
          length: 4
          width: 4
          move: 0
          body: 3D
          weapons:
            - {name: Long rifle, arcs: [turret], range: 10-100/250/450, damage: 4D, ammo: 1}
        at: [2080, 820]
        heading: 300
  - name: Rock Rats
    objectives:
      - reach: the finish
    vehicles:
      - id: vorn
        name: Vorn's swoop
        type: swoop
        at: [170, 695]
        heading: 90
        speed: stopped
        crew: [{name: Vorn, operation: 4D, strength: 3D, character_points: 3, force_points: 1}]
      - id: sandfly
        name: Sandfly
        type: speeder-bike
        at: [70, 490]
        heading: 90
        speed: stopped
        crew: [{name: Issk, operation: 4D, gunnery: 4D, strength: 3D}, {name: Pell, post: passenger, strength: 3D}]
      - {id: rats-nest, name: Rats' nest, type: *nest, at: [2080, 380], heading: 240}
