# Made-up vehicles, laid out as rulebooks, wikis and forums print them, each with the figures that it should give.
- text: |
    Ubrikkian Dune Runner
    Craft: Ubrikkian DR-9 Dune Runner
    Type: Light patrol skiff
    Scale: Speeder
    Length: 7.2 meters
    Skill: Repulsorlift operation: skiff
    Crew: 1, gunners: 1
    Crew Skill: Repulsorlift operation 4D+1, vehicle blasters 3D+2
    Passengers: 4
    Cargo Capacity: 250 kilograms
    Cover: 1/4
    Altitude Range: Ground level-50 meters
    Cost: 12,500 (new), 6,000 (used)
    Maneuverability: 1D+1
    Move: 70; 200 kmh
    Body Strength: 1D+2
    Weapons:
    Heavy Repeating Blaster
    Fire Arc: Turret
    Crew: 1
    Scale: Character
    Skill: Vehicle blasters
    Fire Control: 1D
    Range: 3-75/200/500
    Damage: 8D
  want:
    {name: Dune Runner, rules: d6, scale: speeder, length: 7.2, crew: 1, passengers: 4, cover: 1/4, altitude: 0-50, maneuverability: 1D+1, move: 70, body: 1D+2,
     weapons: [{name: Heavy Repeating Blaster, arcs: [turret], crew: 1, scale: character, fire_control: 1D, range: 3-75/200/500, damage: 8D}]}
- text: |
    ■ Kestrel Interceptor
    Craft: Hoersch-Kessel K-7 Kestrel Type: Space
    superiority fighter Scale: Starfighter Length: 11.4
    meters Skill: Starfighter piloting: Kestrel Crew: 1
    Cargo Capacity: 60 kilograms Consumables: 3 days
    Hyperdrive Multiplier: x2 Nav Computer: Limited to
    two jumps Maneuverability: 3D+1 Space: 9 Atmo-
    sphere: 400; 1,150 kmh Hull: 2D+2 Shields: 1D Sensors:
    Passive: 20/0D Scan: 40/1D Search: 60/2D Focus: 3/3D
    Weapons: 2 Laser Cannons (fire-linked) Fire Arc:
    Front Skill: Starship gunnery Fire Control: 2D+1 Space
    Range: 1-3/12/25 Atmosphere Range: 100-300/1.2/
    2.5 km Damage: 5D Concussion Missile Launcher Fire
    Arc: Front Skill: Starship gunnery Fire Control: 1D
    Space Range: 1/3/7 Atmosphere Range: 50-100/300/700
    Damage: 8D
  want:
    {name: Kestrel, rules: d6, scale: starfighter, length: 11.4, crew: 1, maneuverability: 3D+1, space: 9, move: 400, body: 2D+2, shields: 1D,
     weapons: [{name: Laser Cannons, arcs: [front], count: 1, fire_control: 2D+1, space_range: 1-3/12/25, range: 100-300/1200/2500, damage: 5D},
               {name: Concussion Missile Launcher, arcs: [front], missile: true, fire_control: 1D, space_range: 1/3/7, range: 50-100/300/700, damage: 8D}]}
- text: |
    Re: Need stats for a pirate gunship
    by Vosk » Tue Mar 04, 2014 9:12 pm

    Here's what I used last week, it gave my group 2 good fights:

    [b]Craft:[/b] Modified Gallofree Marauder
    [b]Scale:[/b] Starfighter
    [b]Length:[/b] 34m
    [b]Crew:[/b] 2; gunners: 2; skeleton: 1/+10
    [b]Passengers:[/b] 12 (boarders)
    [b]Maneuverability:[/b] 1D
    [b]Space:[/b] 5
    [b]Atmosphere:[/b] 295; 850 km/h
    [b]Hull:[/b] 5D+1
    [b]Shields:[/b] 2D
    [b]Weapons:[/b]
    [u]Two Quad Laser Cannons[/u]
    [i]Fire Arc:[/i] Turret
    [i]Crew:[/i] 1
    [i]Fire Control:[/i] 2D
    [i]Space Range:[/i] 1-3/12/25
    [i]Atmosphere Range:[/i] 100-300/1.2km/2.5km
    [i]Damage:[/i] 6D
    [u]Ion Cannon[/u]
    [i]Fire Arc:[/i] Front
    [i]Fire Control:[/i] 3D
    [i]Space Range:[/i] 1-3/7/36
    [i]Atmosphere Range:[/i] 100-300/700/3.6km
    [i]Damage:[/i] 4D (ionization)

    Drop the hull to 4D if they only have one ship.
  want:
    {name: Gallofree Marauder, rules: d6, scale: starfighter, length: 34, crew: 2, skeleton: 1/+10, passengers: 12, maneuverability: 1D, space: 5, move: 295, body: 5D+1, shields: 2D,
     weapons: [{name: Quad Laser Cannons, count: 2, arcs: [turret], crew: 1, fire_control: 2D, space_range: 1-3/12/25, range: 100-300/1200/2500, damage: 6D},
               {name: Ion Cannon, ion: true, arcs: [front], fire_control: 3D, space_range: 1-3/7/36, range: 100-300/700/3600, damage: 4D}]}
- text: |
    == Bastion Picket Frigate ==
    '''Craft:''' [[Rendili StarDrive]] Bastion<br>
    '''Type:''' Picket frigate<br>
    '''Scale:''' Capital<br>
    '''Length:''' 280 meters<br>
    '''Skill:''' Capital ship piloting: Bastion<br>
    '''Crew:''' 1,140, gunners: 44, skeleton: 380/+15<br>
    '''Passengers:''' 120 (troops)<br>
    '''Maneuverability:''' 1D<br>
    '''Space:''' 4<br>
    '''Hull:''' 3D+2<br>
    '''Shields:''' 2D<br>
    '''Sensors:'''
    *Passive: 40/0D
    *Scan: 75/1D
    '''Weapons:'''
    *'''10 Turbolaser Cannons'''
    :Fire Arc: 4 front, 3 left, 3 right
    :Crew: 3
    :Skill: Capital ship gunnery
    :Fire Control: 3D
    :Space Range: 3-15/35/75
    :Atmosphere Range: 6-30/70/150 km
    :Damage: 4D+1
    *'''2 Tractor Beam Projectors'''
    :Fire Arc: Front
    :Crew: 7
    :Fire Control: 2D
    :Space Range: 1-5/15/30
    :Damage: 4D
  want:
    {name: Bastion, rules: d6, scale: capital, length: 280, crew: 1140, skeleton: 380/+15, passengers: 120, maneuverability: 1D, space: 4, body: 3D+2, shields: 2D,
     weapons: [{name: Turbolaser Cannons, count: 4, arcs: [front], crew: 3, fire_control: 3D, space_range: 3-15/35/75, range: 6000-30000/70000/150000, damage: 4D+1},
               {name: Turbolaser Cannons, count: 3, arcs: [left], damage: 4D+1}, {name: Turbolaser Cannons, count: 3, arcs: [right], damage: 4D+1},
               {name: Tractor Beam Projectors, count: 2, tractor: true, arcs: [front], crew: 7, fire_control: 2D, space_range: 1-5/15/30, damage: 4D}]}
- text: |
    Mekuun Strider. Walker, walker operation 4D, maneuverability 1D, move 25; 70 kmh, body strength 3D+1. Weapons: twin blaster cannon (fire control 1D+2, 50-200/1/2 km, damage 4D+2), grenade launcher (fire control 1D, 10-50/100/200, damage 3D).
  want:
    {name: Mekuun Strider, rules: d6, scale: walker, maneuverability: 1D, move: 25, body: 3D+1,
     weapons: [{name: twin blaster cannon, fire_control: 1D+2, range: 50-200/1000/2000, damage: 4D+2}, {name: grenade launcher, fire_control: 1D, range: 10-50/100/200, damage: 3D}]}
- text: |
    RAPTOR ASSAULT AIRSPEEDER
    CRAFT: Slayn & Korpil Raptor
    SCALE: Speeder
    LENGTH: 8,5 meters
    CREW: 2
    COVER: Full
    ALTITUDE RANGE: Ground level–2 km
    MANEUVERABILITY: 2D+2
    MOVE: 280; 800 km/h
    BODY STRENGTH: 3D
    WEAPONS:
    Double Laser Cannon (fire–linked)
    FIRE ARC: Front
    FIRE CONTROL: 2D
    RANGE: 50–400/900/3 km
    114
    Chapter Six: Vehicles
    DAMAGE: 5D+1
    Light Blaster
    FIRE ARC: Rear
    CREW: 1 (co-pilot)
    FIRE CONTROL: 1D
    RANGE: 3–50/120/300
    DAMAGE: 3D
  want:
    {name: Raptor, rules: d6, scale: speeder, length: 8.5, crew: 2, cover: full, altitude: 0-2000, maneuverability: 2D+2, move: 280, body: 3D,
     weapons: [{name: Double Laser Cannon, count: 1, arcs: [front], fire_control: 2D, range: 50-400/900/3000, damage: 5D+1}, {name: Light Blaster, arcs: [back], fire_control: 1D, range: 3-50/120/300, damage: 3D}]}
- text: |
    ### Nomad Light Freighter

    | Stat | Value |
    |---|---|
    | **Scale** | Starfighter |
    | **Length** | 29.5 m |
    | **Crew** | 2 (1 can coordinate) |
    | **Passengers** | 6 |
    | **Maneuverability** | 0D |
    | **Space** | 4 |
    | **Atmosphere** | 280; 800 kmh |
    | **Hull** | 4D |
    | **Shields** | None |

    **Weapons**

    - **Laser Cannon** — Fire Arc: turret; Crew: 1; Fire Control: 2D; Space Range: 1-3/12/25; Atmosphere Range: 100-300/1.2/2.5 km; Damage: 4D
  want:
    {name: Nomad Light Freighter, rules: d6, scale: starfighter, length: 29.5, crew: 2, passengers: 6, maneuverability: 0D, space: 4, move: 280, body: 4D, shields: 0D,
     weapons: [{name: Laser Cannon, arcs: [turret], crew: 1, fire_control: 2D, space_range: 1-3/12/25, range: 100-300/1200/2500, damage: 4D}]}
- text: |
    Craft: Mobquet Flare-S Swoop Type: Racing swoop Scale: Speeder Length: 2.8 meters Skill: Swoop operation Crew: 1 Cargo Capacity: 4 kilograms Cover: 1/4 Altitude Range: Ground level-350 meters Cost: 8,000 (new), 3,500 (used) Maneuverability: 4D Move: 210; 600 kmh Body Strength: 1D+1 Source: Racers of the Rim (page 31)
  want:
    {name: Mobquet Flare-S Swoop, rules: d6, scale: speeder, length: 2.8, crew: 1, cover: 1/4, altitude: 0-350, maneuverability: 4D, move: 210, body: 1D+1, weapons: []}
- text: |
    Talon Strike Fighter CL 9
    Gargantuan starfighter
    Init +6; Senses Perception +6
    Defense Ref 17 (flat-footed 12), Fort 26; +7 armor, Vehicular Combat
    hp 110; DR 10; SR 20; Threshold 46
    Speed fly 16 squares (max. velocity 1,100 km/h), fly 4 squares (starship scale)
    Ranged laser cannons +6 (see below) or
    Ranged proton torpedoes +6 (see below)
    Fighting Space 4×4 or 1 square (starship scale); Cover total
    Base Atk +2; Grp +33
    Atk Options autofire (laser cannons)
    Abilities Str 42, Dex 20, Con —, Int 14
    Skills Initiative +6, Mechanics +6, Perception +6, Pilot +6, Use Computer +6
    Crew 1 (skilled); Passengers none
    Cargo 90 kg; Consumables 1 week; Carried Craft none
    Payload 6 proton torpedoes
    Availability Military; Cost 140,000 (60,000 used)
    Laser cannons (pilot)
    Atk +6 (+1 autofire), Dmg 5d10×2
    Proton torpedoes (pilot)
    Atk +6, Dmg 9d10×2, 4-square splash
  want:
    {name: Talon Strike Fighter, rules: saga, size: gargantuan, category: starfighter, initiative: 6, reflex: 17, fortitude: 26, armor: 7, hit_points: 110, damage_reduction: 10, shield_rating: 20, threshold: 46,
     speed: 16, starship_speed: 4, max_velocity: 1100, grapple: 33, strength: 42, dexterity: 20, intelligence: 14, crew_quality: skilled, cover: total,
     weapons: [{name: Laser cannons, family: laser, post: pilot, attack: 6, autofire: true, damage: 5d10x2}, {name: Proton torpedoes, family: missile, post: pilot, attack: 6, damage: 9d10x2, splash: 4, ammunition: 6}]}
- text: |
    Ridgeback Scout Walker (CL 5)
    Huge Ground Vehicle (Walker)

    Initiative: +7; Senses: Perception +8
    Defenses
    Reflex Defense: 13 (Flat-Footed 12), Fortitude Defense: 21; +4 Armor

    Hit Points: 100, Damage Reduction: 10, Damage Threshold: 31
    Offense
    Speed: 6 Squares (Character Scale); (Maximum Velocity 80 km/h)

    Ranged: Medium Blaster Cannon +7 (See Below)

    Fighting Space: 3x3 Squares (Character Scale); Total Cover

    Base Attack Bonus: +5; Grapple: +26
    Abilities
    Strength: 32, Dexterity: 12, Constitution: -, Intelligence: 14

    Skills: Initiative +7, Mechanics +8, Perception +8, Pilot +7
    Ship Statistics
    Crew: 2 (Expert Crew Quality); Passengers: None
    Weapon Systems
    Medium Blaster Cannon (Copilot)
    Attack Bonus: +7, Damage: 4d10
  want:
    {name: Ridgeback Scout Walker, rules: saga, size: huge, category: walker, initiative: 7, reflex: 13, fortitude: 21, armor: 4, hit_points: 100, damage_reduction: 10, shield_rating: 0, threshold: 31,
     speed: 6, max_velocity: 80, grapple: 26, strength: 32, dexterity: 12, intelligence: 14, crew_quality: expert, cover: total,
     weapons: [{name: Medium Blaster Cannon, family: blaster, post: copilot, attack: 7, damage: 4d10}]}
- text: |
    Warden-class Cruiser CL 18 Colossal (cruiser) capital ship Init –2;
    Senses Perception +6 Defense Ref 15 (flat-footed 14), Fort 54; +14
    armor hp 1,650; DR 20; SR 125; Threshold 254 Speed fly 2 squares
    (starship scale) Ranged 4 turbolaser batteries +15* (see below) and 3
    point-defense laser batteries +13 (see below) Fighting Space 2×2
    (starship scale); Cover total Base Atk +2; Grp +66 Abilities Str 98,
    Dex 12, Con —, Int 20 Skills Initiative –2, Mechanics +6, Pilot –2
    Crew 4,200 (skilled); Passengers 800 (troops) *Apply a –20 penalty on
    attacks against targets smaller than Colossal size. Turbolaser battery
    (5 gunners) Atk +15 (–5 against targets smaller than Colossal), Dmg
    5d10×5 Point-defense laser battery (4 gunners) Atk +13, Dmg 2d10×2
  want:
    {name: Warden-class Cruiser, rules: saga, size: cruiser, category: capital ship, initiative: -2, reflex: 15, fortitude: 54, armor: 14, hit_points: 1650, damage_reduction: 20, shield_rating: 125, threshold: 254,
     starship_speed: 2, grapple: 66, strength: 98, dexterity: 12, intelligence: 20, crew_quality: skilled,
     weapons: [{name: Turbolaser battery, family: turbolaser, count: 4, battery: 5, attack: 15, damage: 5d10x5}, {name: Point-defense laser battery, family: point-defense, count: 3, battery: 4, attack: 13, damage: 2d10x2}]}
- text: |
    I statted up the bike from our last game, 2nd try. Comments welcome!

    [b]Zephyr Courier Bike[/b] CL 2
    Large ground vehicle (speeder)
    [b]Init[/b] +10; [b]Senses[/b] Perception +5
    [hr]
    [b]Defenses[/b] Ref 16 (flat-footed 10), Fort 14; +1 armor
    [b]hp[/b] 35; [b]DR[/b] 5; [b]Threshold[/b] 19
    [hr]
    [b]Speed[/b] 12 squares (max. velocity 420 km/h)
    [b]Fighting Space[/b] 2x2; [b]Cover[/b] none
    [b]Base Atk[/b] +0; [b]Grp[/b] +9
    [hr]
    [b]Abilities[/b] Str 18, Dex 22, Con -, Int 12
    [b]Crew[/b] 1 (normal); [b]Passengers[/b] 1

    Is hp 50 too much for an upgraded one?
  want:
    {name: Zephyr Courier Bike, rules: saga, size: large, category: speeder, initiative: 10, reflex: 16, fortitude: 14, armor: 1, hit_points: 35, damage_reduction: 5, threshold: 19,
     speed: 12, max_velocity: 420, grapple: 9, strength: 18, dexterity: 22, intelligence: 12, crew_quality: normal, cover: none, weapons: []}
- text: |
    Drayman Light Freighter	CL 6
    Colossal space transport
    Init -4; Senses Perception +5
    Defense Ref 13 (flat-footed 12), Fort 27;
    +12 armor
    hp 130; DR 15; SR 15; Threshold 77
    Speed fly 12 squares (max. velocity 850
    km/h), fly 2 squares (starship scale)
    Ranged double laser cannon +2 (see
    below) and
    light ion cannon +2 (see below)
    Fighting Space 12x12 or 1 square (starship
    scale); Cover total
    Base Atk +0; Grp +37
    Abilities Str 44, Dex 12, Con —, Int 14
    Crew 2 (normal); Passengers 8
    Hyperdrive x2 (backup x12), navicomputer
    Double laser cannon (gunner)
    Atk +2 (-3 autofire), Dmg 5d10x2
    Light ion cannon (copilot)
    Atk +2, Dmg 3d10x2 ion
  want:
    {name: Drayman Light Freighter, rules: saga, size: colossal, category: space transport, initiative: -4, reflex: 13, fortitude: 27, armor: 12, hit_points: 130, damage_reduction: 15, shield_rating: 15, threshold: 77,
     speed: 12, starship_speed: 2, max_velocity: 850, grapple: 37, strength: 44, dexterity: 12, intelligence: 14, crew_quality: normal,
     weapons: [{name: Double laser cannon, family: laser, post: gunner, attack: 2, autofire: true, damage: 5d10x2}, {name: Light ion cannon, family: ion, post: copilot, attack: 2, damage: 3d10x2}]}
- text: |
    **Bulwark Repulsor Tank (CL 8)**

    *Huge Ground Vehicle (Speeder)*

    **Initiative:** +4; **Senses:** Perception +6

    **Reflex Defense:** 16 (Flat-Footed 16), **Fortitude Defense:** 24; +8 Armor

    **Hit Points:** 180, **Damage Reduction:** 15, **Shield Rating:** 5, **Damage Threshold:** 34

    **Speed:** 6 Squares (Character Scale); (Maximum Velocity 55 km/h)

    **Ranged:** Laser Cannon, Heavy +4 (See Below)

    **Ranged:** Missile Launchers +4 (See Below)

    **Fighting Space:** 3x3 Squares (Character Scale); Total Cover (Crew), +5 Cover (Passengers)

    **Base Attack Bonus:** +2; **Grapple:** +26

    **Strength:** 38, **Dexterity:** 10, **Constitution:** -, **Intelligence:** 14

    **Crew:** 3 (Skilled Crew Quality); **Passengers:** 4

    **Payload:** 12 Missiles

    #### Laser Cannon, Heavy (Gunner)
    **Attack Bonus:** +4, **Damage:** 5d10x2

    #### Missile Launchers (Pilot)
    **Attack Bonus:** +4, **Damage:** 6d6 (2-Square Splash)
  want:
    {name: Bulwark Repulsor Tank, rules: saga, size: huge, category: speeder, initiative: 4, reflex: 16, fortitude: 24, armor: 8, hit_points: 180, damage_reduction: 15, shield_rating: 5, threshold: 34,
     speed: 6, grapple: 26, strength: 38, dexterity: 10, intelligence: 14, crew_quality: skilled, cover: total,
     weapons: [{name: Laser Cannon, family: laser, post: gunner, attack: 4, damage: 5d10x2}, {name: Missile Launchers, family: missile, post: pilot, attack: 4, damage: 6d6, splash: 2, ammunition: 12}]}
- text: |
    Skyhook Patrol Airspeeder CL 4Huge air vehicle (airspeeder)Init +8; Senses Perception +6Defense Ref 15 (flat-footed 11), Fort 18; +3 armorhp 70; DR 10; Threshold 28Speed fly 16 squares (max. velocity 900 km/h), fly 3 squares (starship scale)Ranged blaster cannon +4 (see below)Fighting Space 3x3 or 1 square (starship scale); Cover totalBase Atk +2; Grp +20Abilities Str 26, Dex 18, Con —, Int 14Crew 2 (skilled); Passengers noneAvailability Restricted; Cost 40,000Blaster cannon (pilot)Atk +4, Dmg 3d10
  want:
    {name: Skyhook Patrol Airspeeder, rules: saga, size: huge, category: airspeeder, initiative: 8, reflex: 15, fortitude: 18, armor: 3, hit_points: 70, damage_reduction: 10, threshold: 28,
     speed: 16, starship_speed: 3, max_velocity: 900, grapple: 20, strength: 26, dexterity: 18, intelligence: 14, crew_quality: skilled, cover: total,
     weapons: [{name: Blaster cannon, family: blaster, post: pilot, attack: 4, damage: 3d10}]}
- text: |
    <h2>Harrier Corvette</h2><p>CL 14</p>
    <p><i>Colossal (Frigate) Capital Ship</i><br/><b>Init</b> &minus;2; <b>Senses</b> Perception +5</p>
    <p><b>Defense</b> Ref 16 (flat-footed 13), Fort 38; +13 armor<br/><b>HP</b> 900; <b>DR</b> 15; <b>SR</b> 100; <b>Threshold</b> 138</p>
    <p><b>Speed</b> fly 12 squares (max. velocity 950 km/h), fly 3 squares (starship scale)<br/>
    <b>Ranged</b> 2 light turbolasers +4* (see below) and tractor beam +4* (see below)<br/>
    <b>Fighting Space</b> 1 square (starship scale); <b>Cover</b> total<br/><b>Base Atk</b> +0; <b>Grp</b> +48</p>
    <p><b>Abilities</b> Str 66, Dex 16, Con &mdash;, Int 18<br/><b>Crew</b> 60 (normal); <b>Passengers</b> 40</p>
    <p>*Apply a &minus;20 penalty on attacks against targets smaller than Colossal size.</p>
    <p><b>Light turbolaser</b> (gunner)<br/>Atk +4 (&minus;16 against targets smaller than Colossal), Dmg 3d10&times;5</p>
    <p><b>Tractor beam</b> (gunner)<br/>Atk +4 (&minus;16 against targets smaller than Colossal), Dmg &mdash; (grapple +48)</p>
  want:
    {name: Harrier Corvette, rules: saga, size: frigate, category: capital ship, initiative: -2, reflex: 16, fortitude: 38, armor: 13, hit_points: 900, damage_reduction: 15, shield_rating: 100, threshold: 138,
     speed: 12, starship_speed: 3, grapple: 48, strength: 66, dexterity: 16, intelligence: 18, crew_quality: normal,
     weapons: [{name: Light turbolaser, family: turbolaser, count: 2, attack: 4, damage: 3d10x5}, {name: Tractor beam, family: tractor, attack: 4}]}
