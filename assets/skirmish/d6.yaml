- name: Ice field
  scenario:
    round_limit: 20
    house_rules: {weak_point: {difficulty: 2D, body: 2D}, tow_cable: on}
    map: {kind: bands, size: [2600, 1560], look: snow, ground: easy}
  spacing: 170
  obstacles: {pairs: 4, radius: [45, 110]}
  zones: {pairs: 1, radius: [130, 200], keys: {name: Crevasses, terrain: difficult}}
  points: {snowspeeder: 10, at-st: 5, at-at: 17}
- name: Forest
  scenario:
    round_limit: 20
    map: {kind: bands, size: [1200, 720], look: forest, ground: moderate}
  spacing: 70
  obstacles: {pairs: 8, radius: [16, 28], keys: {look: tree}}
  zones: {pairs: 1, radius: [70, 100], keys: {name: Thicket, terrain: difficult, look: thicket}}
  points: {speeder-bike: 10, at-st: 42}
- name: Deep space
  scenario:
    round_limit: 20
    map: {kind: bands, size: [80, 48], look: space}
  spacing: 5
  obstacles: {pairs: 4, radius: [1.2, 2.8]}
  points: {tie-fighter: 10, tie-interceptor: 38, y-wing: 44, x-wing: 48}
