import { DAY } from "../../../engine/rest.ts";
import type { AftermathAction } from "../../../play/aftermath/cards.ts";
import type { Card } from "../../../play/card.ts";
import { shownName, type Viewer } from "../../../play/secrecy.ts";
import type { Offer } from "../cards/offers.ts";
import { refAt } from "../cards/scope.ts";
import type { Title } from "../cards/title.ts";
import { duration, tell } from "../words.ts";

/* What the cards of a fight's aftermath say. */

export function aftermathTitle(viewer: Viewer, card: Card, action: AftermathAction): Title {
  switch (action.kind) {
    case "aftermath": {
      const details = action.awarded?.card ? [tell("FRACAS.Aftermath.card.awarded")] : [];
      return { icon: "flag-checkered", text: tell("FRACAS.Aftermath.card.over"), details };
    }
    case "award":
      return { icon: "award", text: tell("FRACAS.Aftermath.awards"), details: [] };
    case "give":
      return { icon: "hand-holding", text: tell("FRACAS.Aftermath.card.handed"), details: [] };
    case "askRest": {
      const text = tell("FRACAS.Aftermath.card.asks", { name: shownName(viewer, refAt(card, 0)) });
      const answer = tell(action.granted ? "FRACAS.Aftermath.card.granted" : "FRACAS.Aftermath.card.waiting");
      return { icon: "bed", text, details: [duration(action.days * DAY), answer] };
    }
  }
}

/** The button with which a GM follows up a whole card, if it has one. */
export function followUpOf({ action }: Card): Offer | null {
  if (action.kind === "aftermath") return { action: "aftermath", label: tell("FRACAS.Aftermath.card.open") };
  const waits = action.kind === "askRest" && !action.granted;
  return waits ? { action: "grantRest", label: tell("FRACAS.Aftermath.card.grant") } : null;
}
