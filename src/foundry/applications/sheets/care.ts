import { suitsOf } from "../../../engine/suits.ts";
import { doGmAction } from "../../actions.ts";
import { isTicked, numberIn, typedIn } from "../form.ts";
import { localize, woundName } from "../words.ts";
import { fighterOf, type FighterActor } from "../../fighters.ts";
import { TABLE_LIMITS } from "../../../play/requests.ts";
import { LOCATIONS, type Location } from "../../../rulesets/painful/body/locations.ts";
import { woundsAt, type Wound, type WoundKind } from "../../../rulesets/painful/body/wounds.ts";
import { ask, askNumber } from "../ask.ts";

function woundOf(actor: FighterActor, id: string | undefined): Wound | undefined {
  return fighterOf(actor).body.wounds.find((wound) => wound.id === id);
}

/** Adds a wound, or edits the one with this id. */
export async function editWound(actor: FighterActor, id?: string): Promise<void> {
  const wound = woundOf(actor, id);
  const places = LOCATIONS.flatMap((location) =>
    woundsAt(location).map((kind) => [
      `${location} ${kind}`,
      `${localize(`FRACAS.Location.${location}`)}: ${woundName(kind)}`,
    ]),
  );
  const read = (form: HTMLFormElement) => {
    const [location, kind] = typedIn(form, "place").split(" ") as [Location, WoundKind];
    return { location, kind, damage: numberIn(form, "damage"), treated: isTicked(form, "treated") };
  };
  const details = await ask({
    actor,
    title: localize(wound ? "FRACAS.Sheet.editWound" : "FRACAS.Sheet.addWound"),
    template: "sheets/dialogs/wound",
    context: {
      places: Object.fromEntries(places),
      place: wound ? `${wound.location} ${wound.kind}` : "",
      wound: wound ?? { damage: 1, treated: false },
      limit: TABLE_LIMITS.amount,
    },
    buttons: [{ label: "FRACAS.Sheet.saveWound", icon: "fa-check", answer: read }],
  });
  if (details) await doGmAction([actor], { name: "wound", id: wound?.id ?? null, ...details });
}

export async function treatWound(actor: FighterActor, id: string | undefined): Promise<void> {
  const wound = woundOf(actor, id);
  if (!wound) return;
  const { kind, location, damage } = wound;
  await doGmAction([actor], { name: "wound", id: wound.id, kind, location, damage, treated: true });
}

export async function repairArmour(actor: FighterActor): Promise<void> {
  const fighter = fighterOf(actor);
  const worn = suitsOf(fighter).filter(({ stowed }) => !stowed);
  const limit = TABLE_LIMITS.amount;
  const missing = Math.min(limit, Math.max(1, ...worn.map(({ sdc }) => sdc.max - sdc.value)));
  const amount = await askNumber(
    actor,
    localize("FRACAS.Sheet.repairArmour"),
    { label: "FRACAS.Sheet.repair", icon: "fa-hammer" },
    { label: localize("FRACAS.Sheet.repairAmount"), value: missing, most: limit },
  );
  if (amount) await doGmAction([actor], { name: "repair", amount });
}
