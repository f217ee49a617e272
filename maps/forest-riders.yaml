name: Forest riders
rules: saga
description: >-
  Scouts have run down two Rebel riders who escort a landspeeder through the trees. Nobody has much cover:
  shoot the rider instead of the bike, or pull alongside and swing.
round_limit: 20
map:
  kind: squares
  scale: character
  size: [44, 26]
  look: forest
  obstacles:
    - {look: tree, at: [12, 5], radius: 1.2}
    - {look: tree, at: [13, 15], radius: 1.2}
    - {look: tree, at: [11, 23], radius: 1.1}
    - {look: tree, at: [19, 10], radius: 1.3}
    - {look: tree, at: [20, 20], radius: 1.2}
    - {look: tree, at: [22, 3], radius: 1.1}
    - {look: tree, at: [25, 14], radius: 1.3}
    - {look: tree, at: [29, 7], radius: 1.2}
    - {look: tree, at: [30, 21], radius: 1.2}
    - {look: tree, at: [33, 13], radius: 1.1}
    - {look: tree, at: [35, 2], radius: 1.1}
  zones:
    - {name: Ferns, terrain: concealment, look: thicket, at: [16, 2.5], radius: 2.6}
    - {name: Fallen logs, terrain: low-objects, at: [25, 23], radius: 2.8}
sides:
  - name: Rebels
    player: human
    vehicles:
      - id: tam
        name: Tam
        type: speeder-bike
        at: [7, 7]
        heading: 90
        crew:
          - name: Tam
            post: pilot
            level: 4
            base_attack: 4
            pilot: 9
            strength: 14
            dexterity: 14
            force_points: 2
            weapons:
              - {name: Lightsaber, kind: lightsaber, damage: 2d8}
      - id: rell
        name: Rell
        type: speeder-bike
        at: [7, 17]
        heading: 90
        crew:
          - name: Rell
            post: pilot
            hit_points: 30
            weapons:
              - {name: Vibroblade, kind: melee, damage: 2d6}
              - {name: Blaster pistol, kind: pistol, damage: 3d6}
      - id: skiff
        name: Dusty
        type: x-34
        at: [9, 12]
        heading: 90
        crew:
          - {name: Dusty, post: pilot, quality: expert}
          - name: Bram
            post: passenger
            level: 3
            base_attack: 3
            dexterity: 14
            force_points: 1
            feats: double attack
            weapons:
              - {name: Blaster rifle, kind: rifle, damage: 3d8, autofire: true}
              - {name: Frag grenade, kind: thrown, damage: 4d6, burst: 2}
          - name: Osk
            post: passenger
            base_attack: 4
            strength: 16
            hit_points: 30
            weapons:
              - {name: Vibro-ax, kind: melee, damage: 2d10, two_handed: true}
  - name: Empire
    player: rookie
    vehicles:
      - {id: scout-1, name: Scout 1, type: speeder-bike, at: [38, 5], heading: 270}
      - id: scout-2
        name: Scout 2
        type: speeder-bike
        at: [5, 19]
        heading: 90
        crew:
          - name: Lancer
            post: pilot
            strength: 14
            hit_points: 30
            weapons:
              - {name: Force pike, kind: melee, damage: 2d8}
      - {id: scout-3, name: Scout 3, type: speeder-bike, at: [38, 19], heading: 270}
      - {id: scout-4, name: Scout 4, type: speeder-bike, at: [7, 12], heading: 90}
