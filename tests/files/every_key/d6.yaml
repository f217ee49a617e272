name: Every key
rules: d6
description: Small, with one of everything.
notes: For the game master.
guide: {move: Click the map.}
round_limit: 6
ambush: Rebels
lesson: bantha-decoy
house_rules:
  wild_one: complication
  difficulties: {moderate: 15, very difficult: 25}
  weak_point: {difficulty: 2D+1, body: 3D}
  tow_cable: {wins: 3}
  scatter: off
  occupant_damage: on
  scale_without_dodge: yes
  from_behind: true
  untrained_penalty: on
  particle_shields: on
  rolled_difficulty: on
map:
  kind: bands
  size: [1500, 900]
  look: snow
  square: 25
  scale: character
  ground: very easy
  space: no
  light: poor
  gravity: low
  walls:
    - [[0, 100], [400, 120]]
    - {points: [[900, 100], [1200, 120]], height: 12, window: true}
  obstacles:
    - {at: [700, 750], radius: 40, height: 30, look: tree}
    - {outline: [[100, 800], [160, 800], [130, 860]]}
  zones:
    - {name: Drifts, at: [600, 400], radius: 90, height: 20, terrain: very difficult, look: smoke, smoke: very thick, cover: 1/2, protection: 2D+2}
    - {outline: [[1000, 700], [1200, 700], [1100, 860]], terrain: moderate, yielding: 1D+1}
  places:
    - {name: The pass, at: [1400, 450], radius: 80, height: 5}
    - {name: The camp, outline: [[20, 300], [120, 300], [70, 400]]}
sides:
  - name: Rebels
    player: human
    objectives:
      - {escape: The pass, vehicles: [rhen]}
      - {protect: [rhen], count: 1}
      - {destroy: [walker]}
    vehicles:
      - id: rhen
        name: Rogue One
        at: [400, 450]
        heading: -270
        round: 1
        hidden: false
        blind: false
        speed: all-out
        altitude: 5
        shields: [front, back]
        crew_aboard: 2
        crew:
          - name: Rhen
            post: copilot
            operation: 4D+1
            gunnery: 3D+2
            missiles: 3D
            dexterity: 2D
            mechanical: 2D+1
            perception: 3D
            strength: 2D
            shields: 3D
            tactics: 3D
            command: 2D
            armor: 1D
            character_points: 4
            force_points: 1
            skills: {blaster artillery: 4D}
        type:
          name: Patrol fighter
          rules: d6
          art: x-wing
          outline: [[0, -0.5], [0.4, 0.5], [-0.4, 0.5]]
          notes: A test bed.
          structure: false
          scale: speeder
          move: 100
          space: 8
          altitude: 0-250
          maneuverability: 2D+1
          body: 3D
          rear_body: 2D
          shields: 1D
          cover: 3/4
          crew: 3
          skeleton: 2/+5
          passengers: 2
          legs: false
          head: false
          length: 5.5
          width: 4
          height: 2
          typical_crew:
            operation: 4D
            gunnery: 4D
            missiles: 3D
            shields: 3D
            perception: 2D
            strength: 2D
            tactics: 2D
            command: 2D
            armor: 1D
            skills: {blaster artillery: 3D}
            posts: [pilot, copilot, gunner]
          weapons:
            - name: Lasers
              arcs: [front, back]
              skill: vehicle blasters
              scale: walker
              fire_control: 2D
              range: 10-100/400/1.2 km
              space_range: 1-3/12/25
              damage: 5D/4D+1
              blast_radius: 0-5/10
              fire_rate: 1/2
              ammo: 4
              reloads: 1
              count: 2
              crew: 1
              post: gunner
              missile: true
              harpoon: false
              ion: false
              stun: false
              tractor: false
  - name: Empire
    player: rookie
    objectives:
      - {hold: 3, place: The camp}
      - {reach: The camp}
    vehicles:
      - {id: walker, type: at-st, at: [800, 450], heading: 270}
      - {id: relief, type: speeder-bike, at: [1300, 250], heading: 270, round: 2}
