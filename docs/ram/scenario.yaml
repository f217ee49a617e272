name: The last run
rules: d6
map:
  kind: bands
  size: [400, 220]
  look: snow
  ground: easy
  obstacles:
    - {at: [190, 78], radius: 24}
    - {at: [222, 62], radius: 13}
    - {at: [96, 186], radius: 15}
    - {at: [372, 30], radius: 20}
    - {at: [322, 170], radius: 3}
    - {at: [349, 134], radius: 2}
sides:
  - name: Rebels
    vehicles:
      - {id: rogue-3, name: Rogue 3, type: snowspeeder, at: [50, 60], heading: 135, speed: high}
  - name: Empire
    vehicles:
      - {id: scout, name: Scout walker, type: at-st, at: [330, 146], heading: 300}
