import { type Manifest, subtypesOf } from "../common/protocol.ts";
import { Roll } from "./dice/roll.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { Actor } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import { ActiveEffectTypeDataModel } from "./documents/effect-changes.ts";
import { Item } from "./documents/item.ts";
import { MODE_KEY, MODES } from "./documents/message-modes.ts";
import * as minor from "./documents/minor-documents.ts";
import { MeasuredTemplateDocument, RegionDocument, WallDocument } from "./documents/scene-objects.ts";
import { Scene } from "./documents/scene.ts";
import { MOVEMENT_ACTIONS } from "./documents/token-movement.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { CONFIG, game, generation } from "./environment.ts";

export const DOCUMENT_CLASSES = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Item,
  RegionDocument,
  Scene,
  TokenDocument,
  User,
  WallDocument,
  ...(generation === 13 && { MeasuredTemplateDocument }),
  ...minor,
};

const STATUSES = [
  ["dead", "Dead", "skull"],
  ["unconscious", "Unconscious", "unconscious"],
  ["prone", "Prone", "falling"],
  ["blind", "Blind", "blind"],
  ["invisible", "Invisible", "invisible"],
] as const;

export function installConfiguration(manifest: Manifest): void {
  game.documentTypes = {};
  for (const documentClass of Object.values(DOCUMENT_CLASSES)) {
    const { documentName } = documentClass;
    const types = subtypesOf(manifest, documentName) ?? ["base"];
    game.documentTypes[documentName] = types;
    CONFIG[documentName] = {
      documentClass,
      dataModels: {},
      compendiumIndexFields: [],
      sheetClasses: Object.fromEntries(types.map((type) => [type, {}])),
      typeLabels: Object.fromEntries(types.map((type) => [type, `TYPES.${documentName}.${type}`])),
      typeIcons: {},
    };
  }
  if (generation === 13) CONFIG.ActiveEffect.legacyTransferral = true;
  else CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  CONFIG.Actor.trackableAttributes = {};
  CONFIG.Token.movement = { actions: MOVEMENT_ACTIONS, defaultAction: "walk" };
  CONFIG.Combat.initiative = { formula: null, decimals: 2 };
  CONFIG.Dice = { rolls: [Roll], randomUniform: Math.random };
  if (generation === 13) CONFIG.Dice.rollModes = MODES;
  else CONFIG.ChatMessage.modes = MODES;
  CONFIG.TextEditor = { enrichers: [] };
  CONFIG.debug = { hooks: false };
  CONFIG.sounds = { dice: "sounds/dice.wav" };
  CONFIG.time = { roundTime: 0, turnTime: 0 };
  CONFIG.statusEffects = STATUSES.map(([id, name, icon]) => ({ id, name, img: `icons/svg/${icon}.svg` }));
  CONFIG.specialStatusEffects = {
    DEFEATED: "dead",
    INVISIBLE: "invisible",
    BLIND: "blind",
    BURROW: "burrow",
    HOVER: "hover",
    FLY: "fly",
  };
}

export function registerCoreSettings(query: URLSearchParams): void {
  const register = game.settings.register.bind(game.settings, "core");
  register(MODE_KEY, { type: String, default: Object.keys(MODES)[0] });
  register("diceConfiguration", { type: Object, default: {} });
  register("noCanvas", { type: Boolean, default: query.has("noCanvas"), requiresReload: true });
  register("scrollingStatusText", { scope: "world", type: Boolean, default: true });
  register("combatTrackerConfig", { scope: "world", type: Object, default: { resource: "", skipDefeated: false } });
  register("compendiumConfiguration", { scope: "world", type: Object, default: {} });
}
