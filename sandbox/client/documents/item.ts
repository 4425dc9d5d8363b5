import type { Data } from "../../common/objects.ts";
import type { Schema } from "../data/container-fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { directoryFields, EmbeddedCollectionField, image, subtypeFields } from "./document-fields.ts";
import { Document } from "./document.ts";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare effects: EmbeddedCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      ...subtypeFields("Item"),
      img: image((data: Data) => (this.implementation as typeof Item).getDefaultArtwork(data).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Document | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): unknown {
    return this.system;
  }
}
