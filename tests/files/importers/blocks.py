"""Invented vehicles, as the two games print them."""

TANK = """\
Bulwark Tank
Craft: Tessell Works Bulwark
Type: Heavy repulsortank
Scale: Speeder
Length: 10.4 meters
Skill: Repulsorlift operation: Bulwark
Crew: 2, gunners: 2, skeleton: 1/+5
Crew Skill: Vehicle blasters 4D+1, repulsorlift operation 5D
Cover: 3/4
Altitude Range: Ground level-2 meters
Maneuverability: 1D+1
Move: 70; 200 kmh
Body Strength: 4D+2
Weapons:
2 Heavy Lasers (fire-linked)
Fire Arc: Front
Crew: 1 (co-pilot)
Scale: Walker
Fire Control: 1D
Range: 50-500/1/2.5 km
Damage: 5D
Grenade Launcher
Fire Arc: Left/rear
Skill: Missile weapons: grenade launcher
Fire Rate: 1/2
Fire Control: 2D
Range: 10-50/100/200
Damage: 4D+1
"""

FRIGATE = """\
Warden Frigate
Scale: Capital
Length: 1,200 meters
Crew: 4,810, gunners: 75
Maneuverability: 1D
Space: 6
Atmosphere: 330; 950 kmh
Hull: 5D
Shields: 2D+1
Sensors:
Passive: 50/1D
Weapons:
Ten Ion Cannons
Fire Arc: 6 front, 2 left, 2 right
Fire Control: 2D+2
Space Range: 1-10/25/50
Atmosphere Range: 2-20/50/100 km
Damage: 3D
"""

FIGHTER = """\
Kestrel Interceptor CL 8
Huge starfighter
Init +8; Senses Perception +6
Defense Ref 15 (flat-footed 11), Fort 22; +3 armor, Vehicular Combat
hp 60; DR 10; SR 15; Threshold 32
Speed fly 16 squares (max. velocity 1,200 km/h), fly 5 squares (starship scale)
Ranged laser cannons +6 (see below) or
Ranged proton torpedoes +6 (see below)
Fighting Space 3x3 or 1 square (starship scale); Cover total
Base Atk +2; Grp +24
Abilities Str 34, Dex 18, Con -, Int 14
Skills Initiative +8, Mechanics +6, Perception +6, Pilot +8
Crew 1 (skilled); Passengers none
Payload 6 proton torpedoes
Availability Military; Cost 60,000 (25,000 used)
Laser cannons (pilot)
Atk +6 (+1 autofire), Dmg 4d10x2
Proton torpedoes (pilot)
Atk +6, Dmg 9d10x2, 4-square splash
"""

CRUISER = """\
The Dominant is a large capital ship. With a crew of 30,000 and speed to spare, it is feared.
Dominant-Class Cruiser Statistics (CL 20)[edit]
Colossal (Cruiser) Capital Ship
Initiative: -2; Senses: Perception +6
Defenses
Reflex Defense: 18 (Flat-Footed 16), Fortitude Defense: 56; +16 Armor
Hit Points: 2,100, Damage Reduction: 20, Shield Rating: 150, Damage Threshold: 256
Offense
Speed: Fly 3 Squares (Starship Scale)
Ranged: Turbolaser, Battery (5) +17* (See Below)
Ranged: 8 Point-Defense Laser Batteries +13 (See Below)
Ranged: Tractor Beams (2) +7* (See Below)
Fighting Space: 2x2 Squares (Starship Scale); Total Cover
Base Attack Bonus: +2; Grapple: +78
*Apply a -20 penalty on attacks against targets smaller than Colossal size.
Abilities
Strength: 102, Dexterity: 14, Constitution: -, Intelligence: 20
Crew: 37,085 (Skilled Crew Quality)
Weapon Systems
Point-Defense Laser Battery (4 Gunners)
Attack Bonus: +13, Damage: 2d10x2
Turbolaser, Battery (6 Gunners)
Attack Bonus: +17 (-3 Against Targets Smaller Than Colossal), Damage: 5d10x5
Tractor Beam (Gunner)
Attack Bonus: +7 (-13 Against Targets Smaller Than Colossal), Damage: - (Grapple +78)
"""

ALL = {"tank": TANK, "frigate": FRIGATE, "fighter": FIGHTER, "cruiser": CRUISER}
