- name: Attack my targets
  icon: weapon
  command: |
    // The selected token, or else your own fighter, attacks your targets with its wielded weapon.
    const attacker = canvas.tokens?.controlled[0] ?? game.user.character;
    if (!attacker) return ui.notifications.warn("Select the attacker's token first.");
    await game.fracas.attack({ attacker });

- name: Odds against my target
  icon: perspective-dice-six-faces-random
  command: |
    const attacker = canvas.tokens?.controlled[0] ?? game.user.character;
    const [target] = game.user.targets;
    if (!attacker || !target) return ui.notifications.warn("Select the attacker's token and target another first.");
    const odds = await game.fracas.odds({ attacker, target });
    if (odds.hit === null) return ui.notifications.warn("The GM keeps these odds secret.");
    const percent = (chance) => `${(100 * chance).toFixed(1)}%`;
    ui.notifications.info(`Hits ${percent(odds.hit)} of the time, for ${odds.meanDamage.toFixed(1)} damage an attempt.`);

- name: Harm the selected by 2d6
  icon: falling-rocks
  command: |
    // For the GM. Change the formula to suit, or add { pool: "mojo" } after the amount.
    const targets = canvas.tokens?.controlled ?? [];
    if (targets.length === 0) return ui.notifications.warn("Select the tokens to harm first.");
    const roll = await new Roll("2d6").evaluate();
    await game.fracas.harm(targets, roll.total);

- name: Heal the selected by 1d6
  icon: healing
  command: |
    // For the GM. Change the formula to suit, or add { pool: "sdc" } after the amount.
    const targets = canvas.tokens?.controlled ?? [];
    if (targets.length === 0) return ui.notifications.warn("Select the tokens to heal first.");
    const roll = await new Roll("1d6").evaluate();
    await game.fracas.heal(targets, roll.total);

- name: Undo the last card
  icon: anticlockwise-rotation
  command: |
    await game.fracas.undo();

- name: Export this fight
  icon: save-arrow
  command: |
    // Saves the encounter in the tracker as a fight file, which "fracas replay" can play again.
    if (!game.combat) return ui.notifications.warn("There is no encounter to export.");
    const fight = await game.fracas.export(game.combat);
    foundry.utils.saveDataToFile(JSON.stringify(fight, null, 2), "application/json", "fight.json");
