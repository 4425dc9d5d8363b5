import { DOCUMENT_CLASSES } from "./configuration.ts";
import * as containerFields from "./data/container-fields.ts";
import { DataField, DataModelValidationError } from "./data/data-field.ts";
import { DataModel, TypeDataModel } from "./data/data-model.ts";
import { ForcedDeletion, ForcedReplacement } from "./data/operators.ts";
import * as simpleFields from "./data/simple-fields.ts";
import { Roll } from "./dice/roll.ts";
import * as terms from "./dice/terms.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { DocumentIdField } from "./documents/document-fields.ts";
import { Document } from "./documents/document.ts";
import { documentClass, fromUuid, fromUuidSync } from "./documents/registry.ts";
import { Collection, CONFIG, CONST, foundry, game, generation, Hooks, strict, ui } from "./environment.ts";
import { Localization } from "./services/localization.ts";
import * as utils from "./utils.ts";

/** Only names that are current in this generation: a deprecated global is simply not there. */
export function installGlobals(): void {
  const fields = strict("foundry.data.fields", { DataField, DocumentIdField, ...simpleFields, ...containerFields });
  const operators = generation === 14 && { operators: { ForcedDeletion, ForcedReplacement } };
  const collections = strict("foundry.documents.collections", { CompendiumCollection });
  Object.assign(foundry, {
    CONST,
    abstract: strict("foundry.abstract", { DataModel, TypeDataModel, Document }),
    data: strict("foundry.data", { fields, validation: { DataModelValidationError }, ...operators }),
    dice: strict("foundry.dice", { Roll, terms: strict("foundry.dice.terms", { ...terms }) }),
    documents: strict("foundry.documents", { ...DOCUMENT_CLASSES, collections }),
    helpers: strict("foundry.helpers", { Hooks, Localization }),
    utils: strict("foundry.utils", { ...utils, Collection, fromUuid, fromUuidSync, getDocumentClass: documentClass }),
  });
  Object.assign(globalThis, DOCUMENT_CLASSES, {
    game,
    CONFIG,
    CONST,
    ui,
    foundry,
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
  });
  Object.assign(globalThis, { getDocumentClass: documentClass });
  Object.assign(Math, { clamp: (value: number, min: number, max: number) => Math.min(Math.max(value, min), max) });
  if (generation === 14) Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create });
}

/** Players often join over plain HTTP, where a browser withholds these. */
export function removeSecureContext(): void {
  Reflect.deleteProperty(Crypto.prototype, "randomUUID");
  Reflect.deleteProperty(Crypto.prototype, "subtle");
  Reflect.deleteProperty(Navigator.prototype, "clipboard");
  Reflect.deleteProperty(Navigator.prototype, "locks");
  Object.defineProperty(globalThis, "isSecureContext", { value: false });
}
