- name: Asteroids
  scenario:
    round_limit: 20
    map: {kind: squares, scale: starship, size: [24, 14]}
  spacing: 2
  obstacles: {pairs: 4, radius: [0.45, 1.0]}
  points: {tie-fighter: 10, tie-interceptor: 19, x-wing: 50, y-wing: 45, yt-1300: 11}
- name: Snowfield
  scenario:
    round_limit: 20
    map: {kind: squares, scale: character, size: [70, 42], look: snow}
  spacing: 7
  obstacles: {pairs: 3, radius: [1.8, 3.2]}
  zones: {pairs: 1, radius: [3, 4.5], keys: {name: Deep snow, terrain: difficult}}
  points: {snowspeeder: 10, at-st: 10, aat: 13}
- name: Forest
  scenario:
    round_limit: 20
    map: {kind: bands, scale: character, size: [60, 36], look: forest}
  spacing: 5
  obstacles: {pairs: 7, radius: [1.0, 1.5], keys: {look: tree}}
  points: {speeder-bike: 10, at-st: 30}
