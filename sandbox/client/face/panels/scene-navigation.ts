import { button, element, refill } from "../../applications/dom.ts";
import { game, Hooks, ui } from "../../applications/world.ts";

/** A GM's buttons, one for each scene. A press activates the scene and its encounter, so that every seat and its tracker follow. */
export function drawSceneNavigation(bar: HTMLElement): void {
  const draw = () => {
    bar.hidden = !game.user.isGM || game.scenes.size < 2;
    const buttons = game.scenes.map((scene) => {
      const onclick = async () => {
        await scene.activate();
        await scene.view();
        // An encounter of no scene, such as the tracker's + makes, would stay in view on every scene.
        const own = game.combats.filter(({ _source }) => _source.scene === scene.id);
        const combat = own.find(({ active }) => active) ?? own.at(-1);
        if (combat && ui.combat.viewed !== combat) await combat.activate();
      };
      const pressed = String(scene === game.scenes.current);
      return button(
        { "data-key": scene.id, "aria-pressed": pressed, onclick },
        element("span", { class: "clip" }, scene.name),
      );
    });
    refill(bar, ...buttons);
  };
  for (const hook of ["createScene", "updateScene", "deleteScene", "canvasReady"]) Hooks.on(hook, draw);
  // A seat with no canvas hears of no new one.
  Hooks.on("updateScene", () => void ui.combat.render());
  draw();
}
