name: First flight
rules: d6
description: >-
  New here? Two scouts have found your base. Shoot them down,
  with a tip on the screen at every step. It takes about five minutes.
round_limit: 10
guide:
  initiative: Your side won the roll for initiative. Going first is the simple choice; going last lets you see where the enemy ends up.
  declare: >-
    Say how many things the pilot will do this round. Each one after the first takes a die off all of them.
    Two, a move and a shot, is usual: press Go.
  move: >-
    Click inside the shaded area to plot a path, and click its end again to fly it. Your guns point forward,
    so finish with the nose towards a scout. The card shows the chance of keeping control.
  fire: >-
    The bands show where this weapon reaches, and the card gives the exact chance to hit.
    Click the target in brackets to fire. Undo takes back anything, so try what you like.
  ram: A ram hurts both of you. The card shows how much, before you commit.
  dodge: You are being shot at. Point at each answer to see its odds. A dodge uses up one of your actions.
  pass: Nothing is left to do, so end the turn. Whenever you are unsure, Hint shows what an ace would do.
map:
  kind: bands
  size: [1800, 1100]
  look: snow
  ground: very easy
  obstacles:
    - {at: [330, 180], radius: 110}
    - {at: [860, 900], radius: 80}
    - {at: [1250, 230], radius: 70}
sides:
  - name: Rebels
    player: human
    objectives: [{destroy: [scout-1, scout-2]}]
    vehicles:
      - id: rogue
        name: Rogue 1
        type: snowspeeder
        at: [300, 600]
        heading: 90
        crew: [{post: pilot, operation: 6D, gunnery: 5D, perception: 4D}]
  - name: Empire
    player: rookie
    vehicles:
      - {id: scout-1, name: Scout 1, type: speeder-bike, at: [1150, 520], heading: 270}
      - {id: scout-2, name: Scout 2, type: speeder-bike, at: [1550, 760], heading: 270}
