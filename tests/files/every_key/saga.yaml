name: Every key
rules: saga
description: Small, with one of everything.
notes: For the game master.
guide: {move: Click the map.}
round_limit: 6
house_rules: {fire_arcs: on}
map:
  kind: squares
  size: [40, 24]
  look: desert
  square: 1.5
  scale: character
  ground: clear
  walls:
    - [[0, 2], [10, 2]]
    - {points: [[20, 2], [30, 2]], height: 3, window: true}
  obstacles:
    - {at: [20, 20], radius: 2, height: 9, look: building}
    - {outline: [[2, 20], [5, 20], [4, 23]]}
  zones:
    - {name: Scrub, at: [16, 10], radius: 3, height: 2, terrain: low-objects, look: thicket}
    - {outline: [[28, 18], [34, 18], [31, 23]], terrain: total-concealment}
  places:
    - {name: The pass, at: [37, 12], radius: 2, height: 5}
    - {name: The camp, outline: [[0, 5], [4, 5], [2, 9]]}
  hazards:
    - {name: Boulder, art: asteroid, at: [14, 4], heading: 180, speed: 2, size: huge, strength: 30, hit_points: 90, damage_reduction: 5}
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
        at: [6, 10]
        heading: -270
        round: 1
        hidden: false
        speed: under-way
        flat_footed: true
        crew_quality: expert
        damage: {hit_points: 100, shield_rating: 10, condition: 1}
        crew:
          - name: Rhen
            post: [pilot, system-operator]
            quality: ace
            level: 4
            base_attack: 3
            pilot: 10
            initiative: -1
            mechanics: 5
            use_computer: 5
            tactics: 4
            trained_pilot: yes
            proficient: yes
            strength: 12
            dexterity: 14
            reflex: 16
            threshold: 15
            hit_points: 40
            force_points: 6
            cover: +5
            feats: [vehicular combat, dual weapon mastery I]
            operation: 4D
            gunnery: 3D
            weapons:
              - {name: Carbine, kind: rifle, damage: 3d8+2, burst: 2, autofire: true, two_handed: true}
        type:
          name: Escort fighter
          rules: saga
          art: x-wing
          outline: [[0, -0.5], [0.4, 0.5], [-0.4, 0.5]]
          notes: A test bed.
          structure: false
          size: gargantuan
          category: space transport
          strength: 42
          dexterity: 22
          intelligence: 16
          armor: 7
          hit_points: 1200
          damage_reduction: 10
          shield_rating: 15
          regenerating_shields: true
          speed: 16
          starship_speed: 4
          max_velocity: 1050
          space: 4x3
          starship_space: 1
          reflex: 18
          fortitude: 26
          threshold: 46
          initiative: 7
          grapple: 33
          crew_quality: skilled
          cover: +10
          crew:
            - {post: gunner}
          weapons:
            - name: Laser cannons
              family: point-defense
              post: pilot
              damage: 6d10x2
              attack: 7
              count: 2
              battery: 2
              ammunition: 12
              linked: 2
              splash: 1
              penetration: 5
              autofire: true
              size_penalty: false
              arcs: [front, back]
  - name: Empire
    player: rookie
    objectives:
      - {hold: 3, place: The camp}
      - {reach: The camp}
    vehicles:
      - {id: walker, type: at-st, at: [24, 10], heading: 270}
      - {id: relief, type: speeder-bike, at: [34, 5], heading: 270, round: 2}
