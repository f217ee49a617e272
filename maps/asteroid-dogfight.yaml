name: Asteroid dogfight
rules: saga
description: >-
  Three X-wings are caught in an asteroid field by a flight of TIEs. Use the rocks for cover,
  make attack runs, and mind the two that are drifting.
round_limit: 20
map:
  kind: squares
  scale: starship
  size: [22, 13]
  obstacles:
    - {at: [7.5, 2.5], radius: 0.5}
    - {at: [8.5, 3.5], radius: 0.45}
    - {at: [11, 6], radius: 1.05}
    - {at: [6.5, 9.5], radius: 0.5}
    - {at: [13.5, 10.5], radius: 0.5}
    - {at: [14.5, 10.5], radius: 0.42}
    - {at: [15.5, 2.5], radius: 0.5}
    - {at: [3, 12], radius: 0.95}
    - {at: [19.5, 0.5], radius: 0.45}
  hazards:
    - {name: Asteroid, at: [13, 0], heading: 180, speed: 1}
    - {name: Asteroid, at: [9, 12], heading: 0, speed: 1}
sides:
  - name: Rebels
    player: human
    vehicles:
      - id: red-1
        name: Red 1
        type: x-wing
        at: [3, 6]
        heading: 90
        crew:
          - {name: Kessa, post: pilot, level: 4, base_attack: 3, pilot: 10, force_points: 2, feats: vehicular combat}
      - {id: red-2, name: Red 2, type: x-wing, at: [2, 3], heading: 90}
      - {id: red-3, name: Red 3, type: x-wing, at: [2, 9], heading: 90}
  - name: Empire
    player: rookie
    vehicles:
      - id: saber-1
        name: Saber 1
        type: tie-interceptor
        at: [18, 5]
        heading: 270
        crew:
          - {name: Major Thale, post: pilot, level: 4, base_attack: 4, pilot: 9, force_points: 1, feats: vehicular combat}
      - {id: saber-2, name: Saber 2, type: tie-interceptor, at: [18, 8], heading: 270, crew_quality: expert}
      - {id: saber-3, name: Saber 3, type: tie-interceptor, at: [21, 6], heading: 270, crew_quality: expert}
      - {id: black-1, name: Black 1, type: tie-fighter, at: [20, 2], heading: 270, crew_quality: expert}
      - {id: black-2, name: Black 2, type: tie-fighter, at: [20, 11], heading: 270, crew_quality: expert}
      - {id: black-3, name: Black 3, type: tie-fighter, at: [21, 9], heading: 270}
