import type { Data } from "../../common/objects.ts";
import { WORLD_COLLECTIONS } from "../../common/protocol.ts";
import { ArrayField, ObjectField, type Schema } from "../data/container-fields.ts";
import { NumberField, StringField } from "../data/simple-fields.ts";
import { CONST, game, Hooks } from "../environment.ts";
import { ChatMessage } from "./chat-message.ts";
import * as fields from "./document-fields.ts";
import { Document } from "./document.ts";
import { allOf, currentUser } from "./registry.ts";

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

export class Macro extends Document {
  static override documentName = "Macro";

  declare command: string;

  static override defineSchema(): Schema {
    return {
      ...fields.directoryFields(),
      type: new StringField({ required: true, initial: "chat", choices: Object.values(CONST.MACRO_TYPES) }),
      author: new fields.ForeignDocumentField("User", { initial: () => game.userId }),
      img: fields.image("icons/svg/dice-target.svg"),
      scope: fields.text("global"),
      command: fields.text(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get canExecute(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) throw new Error(`You do not have permission to execute the macro "${this.name}".`);
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const { character } = currentUser();
    const variables = { speaker, actor: character, token: null, character, scope, ...scope };
    try {
      return await new AsyncFunction(...Object.keys(variables), `{${this.command}\n}`).apply(
        this,
        Object.values(variables),
      );
    } catch (error) {
      return Hooks.onError("Macro#execute", error, { msg: `The macro "${this.name}" failed.` });
    }
  }
}

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    return {
      ...fields.commonFields(),
      name: fields.requiredName(),
      type: new StringField({ required: true, choices: Object.keys(WORLD_COLLECTIONS) }),
      description: fields.text(),
      folder: new fields.ForeignDocumentField("Folder"),
      sorting: fields.text("a"),
      sort: fields.number(0),
      color: new StringField({ nullable: true, blank: false, initial: null }),
    };
  }

  get contents(): Document[] {
    return allOf(this.type ?? "").filter((document) => document._source.folder === this.id);
  }

  getSubfolders(recursive = false): Folder[] {
    const children = allOf<Folder>("Folder").filter((folder) => folder._source.folder === this.id);
    return recursive ? [...children, ...children.flatMap((folder) => folder.getSubfolders(true))] : children;
  }
}

/** Journals and tables exist only in packs, to be read. */
export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  static override defineSchema(): Schema {
    return { ...fields.directoryFields(), pages: new fields.EmbeddedCollectionField("JournalEntryPage") };
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  static override defineSchema(): Schema {
    return {
      ...fields.directoryFields(),
      type: fields.text("text"),
      title: new ObjectField(),
      text: new ObjectField(),
    };
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";

  static override defineSchema(): Schema {
    return {
      ...fields.directoryFields(),
      img: fields.image("icons/svg/d20-grey.svg"),
      description: fields.text(),
      formula: fields.text(),
      replacement: fields.flag(true),
      displayRoll: fields.flag(true),
      results: new fields.EmbeddedCollectionField("TableResult"),
    };
  }
}

export class TableResult extends Document {
  static override documentName = "TableResult";

  static override defineSchema(): Schema {
    return {
      ...fields.commonFields(),
      type: new StringField({ required: true, initial: "text", choices: ["text", "document"] }),
      name: fields.text(),
      img: fields.image(),
      description: fields.text(),
      documentUuid: new StringField({ nullable: true }),
      weight: fields.number(1, { integer: true, positive: true }),
      range: new ArrayField(new NumberField({ integer: true }), { min: 2, max: 2 }),
      drawn: fields.flag(),
    };
  }
}
