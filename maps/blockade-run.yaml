name: Blockade run
rules: d6
description: >-
  X-wings and a Y-wing must see a freighter past a picket of TIEs to the jump point. Angle the shields,
  save the torpedoes for slow targets, and keep the freighter out of the station's tractor beam.
round_limit: 14
map:
  kind: bands
  look: space
  size: [90, 50]
  obstacles:
    - {at: [27, 12], radius: 2.4}
    - {at: [31, 9], radius: 1.3}
    - {at: [35, 33], radius: 2.8}
    - {at: [40, 37], radius: 1.5}
    - {at: [14, 39], radius: 1.8}
    - {at: [60, 40], radius: 2}
  zones:
    - {name: Debris, terrain: moderate, cover: 1/4, at: [30, 22], radius: 5}
  places:
    - {name: the jump point, at: [80, 25], radius: 7}
sides:
  - name: Rebels
    player: human
    objectives:
      - {escape: the jump point, vehicles: [freighter]}
      - protect: [freighter]
    vehicles:
      - id: red-1
        name: Red 1
        type: x-wing
        at: [15, 18]
        heading: 90
        crew:
          - {name: Sela Marr, operation: 6D, gunnery: 5D+1, perception: 3D, character_points: 3, force_points: 1}
          - {name: R2-K7, post: droid, shields: 4D}
      - {id: red-2, name: Red 2, type: x-wing, at: [14, 29], heading: 90}
      - {id: gold-1, name: Gold 1, type: y-wing, at: [9, 20], heading: 90}
      - id: freighter
        name: Freighter
        type: yt-1300
        at: [8, 26]
        heading: 90
        crew: [{name: Captain Oru, operation: 5D, character_points: 2}, {name: Nibs, post: gunner}]
  - name: Empire
    vehicles:
      - {id: black-1, name: Black 1, type: tie-interceptor, at: [78, 22], heading: 270}
      - {id: black-2, name: Black 2, type: tie-interceptor, at: [82, 15], heading: 270}
      - {id: black-3, name: Black 3, type: tie-fighter, at: [82, 31], heading: 270}
      - {id: black-4, name: Black 4, type: tie-fighter, at: [58, 3], heading: 200, round: 3}
      - id: station
        name: Picket station
        at: [62, 11]
        heading: 200
        type:
          name: Customs platform
          art: turret
          structure: true
          scale: starfighter
          length: 90
          width: 90
          space: 0
          body: 5D
          weapons:
            - {name: Tractor beam, arcs: [turret], tractor: true, fire_control: 2D, space_range: 1-5/10/16, damage: 5D, fire_rate: 1}
