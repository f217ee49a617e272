name: Echo ridge
rules: saga
description: >-
  Snowspeeders and a captured tank guard a shield generator against an AT-AT and its escort, at character scale.
  Strafe the scout, and harpoon the big walker so that its next step brings it down.
round_limit: 20
map:
  kind: squares
  scale: character
  size: [64, 38]
  look: snow
  obstacles:
    - {at: [24, 8], radius: 3.2}
    - {at: [28.5, 5], radius: 2}
    - {at: [31, 29], radius: 3}
    - {at: [35, 32.5], radius: 1.8}
    - {at: [58, 3], radius: 2.6}
    - {look: building, outline: [[8, 16], [10, 16], [10, 24], [8, 24]]}
  zones:
    - name: Trench
      terrain: low-objects
      outline: [[13, 13], [18, 13], [19, 19], [18, 26], [13, 26], [14, 19]]
    - name: Deep snow
      terrain: difficult
      outline: [[36, 3], [43, 2], [47, 5], [45, 9], [38, 9]]
    - {name: Smoke, terrain: concealment, look: smoke, at: [33, 18], radius: 3.5}
sides:
  - name: Rebels
    player: human
    vehicles:
      - {id: rogue-1, name: Rogue 1, type: snowspeeder, at: [8, 5], heading: 90}
      - {id: rogue-2, name: Rogue 2, type: snowspeeder, at: [8, 30], heading: 90}
      - {id: rogue-3, name: Rogue 3, type: snowspeeder, at: [7, 12], heading: 90}
      - {id: anvil, name: Anvil, type: aat, at: [15, 20], heading: 90}
      - {id: generator, name: Generator, type: generator, at: [2, 18]}
    objectives:
      - destroy: blizzard-1
  - name: Empire
    player: rookie
    vehicles:
      - id: blizzard-1
        name: Blizzard 1
        type: at-at
        at: [53, 15]
        heading: 270
        crew:
          - {name: Sergeant Orin, post: gunner, level: 3, base_attack: 5, force_points: 0, feats: double attack}
      - {id: scout-1, name: Scout 1, type: at-st, at: [48, 27], heading: 270}
      - {id: scout-2, name: Scout 2, type: at-st, at: [60, 9], heading: 270, round: 4}
    objectives:
      - destroy: generator
