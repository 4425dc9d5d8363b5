// What runs in each of the soak's tabs, ahead of every script, after a reload too.

/** Gives the page `soak`, which acts as a user would and keeps every answer that the seat is given. */
export function equipSeat() {
  const answers = () => JSON.parse(sessionStorage.getItem("soak.answers") ?? "[]");
  const isIdle = () => (sessionStorage.getItem(`fracas.outbox.${game.world.id}.${game.user.id}`) ?? "[]") === "[]";
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const pick = (list, choice) => list[Math.floor(choice * list.length)];
  const twice = (double, act) => Promise.all(double ? [act(), act()] : [act()]);
  const fighter = (key) => fromUuidSync(key);

  async function untilIdle() {
    do await pause(10);
    while (!isIdle());
  }

  /** A double click here is the worst kind: a click on each of two drawings of the card. */
  async function click(message, selector, choice, double) {
    const drawings = await twice(double, () => message.renderHTML());
    for (const drawing of drawings) pick([...drawing.querySelectorAll(selector)], choice)?.click();
    await untilIdle();
  }

  function questionsFor({ system: { status, parts, fighters } }) {
    return (
      status === "open" && parts.some(({ question }) => question && fighter(fighters[question.fighter].key).isOwner)
    );
  }

  globalThis.soak = {
    attack: ({ attacker, target, modifier, double }) =>
      twice(double, () => game.fracas.attack({ attacker, weapon: "Gun", targets: [target], modifier })),
    harm: ({ target, amount }) => game.fracas.harm([target], amount),
    heal: ({ target, amount }) => game.fracas.heal([target], amount),
    turn: ({ encounter, move, double }) => twice(double, () => game.combats.get(encounter)[move]()),

    async answer({ choice, double }) {
      const message = game.messages.contents.find(questionsFor);
      if (message) await click(message, '[data-action="answer"]', choice, double);
      return Boolean(message);
    },

    /** Each card is undone and redone by one GM alone, so that one seat's answers give their order. */
    async undo({ choice, double, share, redo }) {
      const mine = game.messages.filter(
        ({ id, system }) => id.charCodeAt(0) % 2 === share && (system.status === "undone") === redo,
      );
      const message = pick(mine.slice(-8), choice);
      if (!message) return;
      await (redo
        ? click(message, '[data-action="redo"]', 0, double)
        : twice(double, () => game.fracas.undo(message.id)));
    },

    untilIdle,

    takeAnswers() {
      const taken = answers();
      sessionStorage.removeItem("soak.answers");
      return taken;
    },
  };

  function atInit() {
    Hooks.on("fracas.requestAnswered", ({ intent, force }, result) => {
      if (intent.card === "none") return;
      sessionStorage.setItem("soak.answers", JSON.stringify([...answers(), { intent, force, result }]));
    });
    // A GM lets a fighter act out of turn, and never undoes the later events that depend on a card.
    foundry.applications.api.DialogV2.confirm = async ({ yes }) => !yes.label.endsWith("dependents");
    // The dice come from the page, which saves a call to the test for each roll.
    globalThis.scriptedFaces = undefined;
    let state = Number(sessionStorage.getItem("soak.dice"));
    CONFIG.Dice.randomUniform = () => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      sessionStorage.setItem("soak.dice", state);
      return state / 2 ** 32;
    };
    // Drawing the log, the tracker and the list of actors at five seats would take most of the time.
    Hooks.once("ready", () => (game.actors.apps.length = 0));
    Hooks.once("setup", () => {
      for (const Panel of [CONFIG.ui.chat, CONFIG.ui.combat]) Panel.prototype.render = async () => undefined;
    });
  }

  const waiting = setInterval(() => {
    if (!globalThis.Hooks) return;
    clearInterval(waiting);
    Hooks.once("init", atInit);
  });
}
