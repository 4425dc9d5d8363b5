name: Rules reference
pages:
  - name: Every fight
    sections:
      Three rulesets: >
        An ego fights by Pulp, a persona by EXP and a character by the Painful Rules. These pages give each as Fracas
        runs it with the default settings, our rulings included. They do not replace the games.
      Attacking: >
        Target a token and click a weapon on the attacker's sheet. Shift-click to add a modifier, which is in the
        points of the die being rolled and helps the attacker when positive. A weapon with ammunition spends one on
        each attack, hit or miss, or as many as its mode says.
      Turns: >
        Personas alone go by sides, players first. Characters alone roll initiative each melee and act in passes
        until their attacks are spent. Any other company goes by precedence, which is Meat × Brawl / 2.
      The clock: >
        A tick falls every 2 seconds and a melee ends every 15. A round is one tick, or one melee under initiative.
        Healing, bleeding and recovery all run on this clock.
      Down: >
        A fighter who is unconscious, comatose, in a coma, in shock or dead takes no turn and makes no defence.
        Armour still counts.

  - name: Weapons
    credit: exp
    sections:
      Range and decay: >
        Within its range a weapon has no penalty. Each further 2 m costs its decay, in d1000 points: divide by 10 for
        d100 and by 50 for d20. With no decay it cannot attack past its range. Where no range is given, melee reaches
        2 m, a throw 2 m for each point of strength, and a powered weapon any distance.
      Modes: >
        A mode is another way to use a weapon. It can change the to-hit, the ammunition spent, the attacks in one action
        and the actions that it costs, and can repeat or multiply the damage roll. EXP's full auto makes five attacks.
        Each spends 3 rounds, and a hit lands 1d4−1 of them.
      Blasts: >
        A weapon with a radius is aimed at a spot. An ego lands it at or under its to-hit, a persona on 600 and a
        character on 12, and a miss scatters. One damage roll serves for everyone within the radius, friends too.
        Cover takes off its share, and an ego or a character who can dodge halves the rest with an agility save.
      Effects: >
        After a hit, each of a weapon's effects is tried in turn. A save may avoid it. One that takes hold does harm that
        no armour stops, gives a condition, or both. Poison usually needs the hit to have done damage.
      Saves: >
        An intensity of 22 gives an average fighter an even chance. A persona must reach it with d20 + attribute +
        level. A character must reach the intensity less 11 with d20 and its attribute's bonus. An ego rolls d100 at or
        under its attribute, less 5 for each point above 22 or plus 5 for each below. A robot passes body and mind saves.
      What effects give: >
        A stunned fighter cannot act, defend or move. A held one cannot move or dodge, attacks at −200 and is +125 to
        hit in melee. A prone one can attack only with a powered weapon, and is +165 to hit in melee and −80 at range.
        A burning one takes 1d6 at each tick.

  - name: Pulp
    credit: mechanics
    sections:
      One action a turn: >
        Attack, move one item, use a magic or psionic skill, use a quick skill, use an equipped item, or start an
        action that takes several rounds and is rolled on its last.
      To hit: >
        Roll d100 at or under Brawl for melee, or Eye for anything thrown or powered, plus the weapon's modifier.
      Dodging: >
        The target rolls d100 against the number that the attacker rolled, and dodges at or under it. A low attack
        roll is therefore hard to dodge.
      Damage: >
        Melee and thrown weapons add to hand damage, which comes from Meat. Powered weapons stand alone. Take off the
        target's armour, and the rest comes off Guts.
      Guts and Mojo: >
        At 0 Guts an ego is unconscious, and at minus half its maximum it is dead. At 0 Mojo it is comatose, and at
        minus half it goes nutsoid for good: Smarts and Cool halve, and maximum Mojo falls to a quarter.
      Healing: >
        Above 0, each pool gains a point every ten ticks of a fight. At 0 or less, Guts gains one for each
        undisturbed tick and Mojo one for two in a row. Eight hours of rest fill both.

  - name: EXP
    credit: exp
    sections:
      To hit: >
        Roll d1000, add the level bonus and the weapon's modifier, and reach the target's armour rating (AR). There
        is no dodge. The weapon's dice come off HPS. An alien with no class has its DEX as its bonus a level, and a
        robot its INT.
      Other dice: >
        On d100, d20 or d10, ratings and bonuses are divided by 10, 50 or 100. On d6 they count for nothing: both
        sides roll, and the attacker must be higher.
      Armour rating: >
        An anthro has its armour's rating (500 with none), plus its shield, plus DEX × (6 − restrictiveness). Each
        full 5 PSTR eases restrictiveness by 1. An alien rolls its AR once, and a robot has 700.
      At 0 HPS: >
        An alien is dead. An anthro is unconscious, bleeds a point every fifth tick while below 0 and untreated, and
        dies at minus half its maximum. A robot resets with nine tenths of its maximum, less the overflow, and may
        malfunction.
      Published personas and weapons: >
        The author's ready personas hold their printed AR, bonuses and move as overrides. Empty one in edit mode to have
        it worked out. The description of each gun and grenade says which of its effects are left to the GM.
    figures: [classes, cover]

  - name: "EXP: making a persona"
    credit: exp
    sections:
      HPS: >
        An anthro has its CON, plus a d8 for every two points of CON, rounded up. An alien rolls one die for each
        point of CON, by its size. A robot's figures are typed in.
    figures: [families, sizes, experience]

  - name: Painful
    credit: mechanics
    sections:
      Strike: >
        Roll d20 and add bonuses. A natural 1, or a total of 4 or less, misses. A natural 20 passes armour, doubles
        the damage and is stopped only by another.
      Defence: >
        Parry a melee attack for free, or dodge anything for one of the melee's attacks. A total at or above the
        strike defends. Rolling with a melee blow also costs an attack, and halves the damage if it succeeds.
      Armour: >
        While armour has SDC left, a strike at or under its AR damages only the armour.
      Location: >
        The margin is the strike less the highest of the defence, the AR and 4. Roll d100 for the location, and the
        attacker may shift the roll by as much as the margin.
      Deep or shallow: >
        A hit goes deep on a d100 at or under the attacker's PS, or five times a powered weapon's PV. A deep hit is
        all HP damage. A shallow one comes off SDC as far as the location's share lasts. HP damage makes a wound.
      Pain and shock: >
        Save on d20 against the HP damage plus half the SDC damage. Each point of failure takes 1 from all eight
        attributes, and while any is below 0 the fighter is in shock.
      The end of a melee: >
        Untreated wounds bleed, a fighter in shock saves against a coma, and everyone recovers a point of pain loss
        for each level. At 0 HP a character is in a coma, and below minus its PE it is dead.
    figures: [locations, wounds]

  - name: Mixed fights
    credit: own
    sections:
      Whose rules: >
        The target's ruleset decides the attack, and the attacker's decides the damage roll. A point of damage is a
        point everywhere.
      Edge: >
        The attacker brings an edge in percent: an ego's to-hit less 50, a tenth of a persona's bonus, or five times
        a character's strike bonus. Against an ego the to-hit is 50 plus the edge. Against a persona the bonus is ten
        times the edge, and against a character a fifth of it.
      Wounds for everyone: >
        A world or an encounter can give egos and personas locations, wounds and shock too. Robots never have them.
