# The figures come from the rules' own table. Each entry gives only the words.
- condition: prone
  credit: exp
  description: Flat on the ground. Easy to hit from close by and hard to hit from afar, and able only to shoot and crawl. Standing up takes the turn's move, or the action where the map is not in use.
- condition: crouching
  credit: exp
  description: Down on one knee. A smaller mark for missiles, but slow, poor at throwing and shooting, and unable to fight hand to hand.
- condition: running
  credit: exp
  description: Moving half as fast again, with no time to attack. On the map, passing one's move gives it until the next turn.
- condition: held
  credit: own
  description: In someone's grip, and unable to move or dodge. A grapple's hold ends when the holder lets go, moves away, attacks someone else or goes down.
- condition: stunned
  credit: exp
  description: Unable to act, defend or move, though not down.
- condition: surprised
  credit: exp
  description: Caught unready, and unable to act, defend or move until it passes.
- condition: burning
  credit: own
  description: On fire, and harmed every two seconds, whatever armour is worn, until it is put out.
