import { pause } from "../../breathing.ts";
import { tell } from "../words.ts";
import { workedOut, type CardView } from "./view.ts";

/* A card of the clock can tell of hundreds of fighters, and few will read of them. A long fold is drawn when it opens. */

/** By a fold's `data-keep`, the list in the view that it holds. */
const FOLDS = { rows: "folded", steps: "workings" } as const;

type Fold = keyof typeof FOLDS;

/** A fold of more rows than this is long. It is filled with this many at a time. */
export const ROWS_AT_ONCE = 25;

/** The view with all that is drawn at once worked out, and with the long folds that are shut marked as `late`. */
export function withFolds(view: CardView, isOpen: (fold: Fold) => boolean): CardView {
  const drawn = { ...view };
  for (const fold of Object.keys(FOLDS) as Fold[]) {
    const rows = view[FOLDS[fold]] ?? [];
    if (rows.length > ROWS_AT_ONCE && !isOpen(fold)) drawn.late = { ...drawn.late, [fold]: true };
    else drawn[FOLDS[fold]] = rows.map(workedOut);
  }
  return drawn;
}

/** Adds its rows to a fold that was drawn without them. Its summary is left in place, and so keeps the focus. */
export async function fillFold(
  element: HTMLElement,
  view: CardView,
  render: (view: CardView) => Promise<string>,
  afterEach: () => void,
): Promise<void> {
  if (!element.hasAttribute("data-late")) return;
  element.removeAttribute("data-late");
  const fold = element.dataset.keep as Fold;
  const rows = view[FOLDS[fold]] ?? [];
  const sheet = document.createElement("template");
  try {
    for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
      // These rows alone are drawn in a fold of their own, and moved across.
      const some = rows.slice(from, from + ROWS_AT_ONCE).map(workedOut);
      sheet.innerHTML = await render({
        ...view,
        rows: [],
        controls: null,
        late: {},
        folded: [],
        workings: [],
        [FOLDS[fold]]: some,
      });
      element.append(...sheet.content.querySelectorAll(`.fracas-card > [data-keep="${fold}"] > div`));
      afterEach();
      await pause();
    }
  } catch {
    element.append(
      Object.assign(document.createElement("p"), {
        className: "fracas-card-message",
        textContent: tell("FRACAS.Card.unreadable"),
      }),
    );
  }
}
