import { asData, type Data } from "../../common/objects.ts";
import { ArrayField, type Schema, SchemaField } from "../data/container-fields.ts";
import { HTMLField, StringField } from "../data/simple-fields.ts";
import { Roll } from "../dice/roll.ts";
import { CONST, game, generation, Hooks, ui } from "../environment.ts";
import type { Actor } from "./actor.ts";
import * as fields from "./document-fields.ts";
import { Document } from "./document.ts";
import { drawMessage } from "./message-element.ts";
import { applyMode, requestedMode } from "./message-modes.ts";
import { allOf, currentUser, find } from "./registry.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Document | null;
  actor?: Actor | null;
  token?: TokenDocument | { document: TokenDocument } | null;
  alias?: string;
}

class RollField extends StringField {
  protected override cleanType(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  override initialize(value: unknown): Roll {
    return Roll.fromJSON(value as string);
  }

  protected override checkType(value: unknown): void {
    if (!asData(JSON.parse(value as string)).evaluated) this.fail("rolls in a message must be evaluated");
  }
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";

  declare author: User | null;
  declare speaker: Speaker;
  declare content: string;
  declare flavor: string;
  declare timestamp: number;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    const id = () => new fields.DocumentIdField();
    return {
      ...fields.commonFields(),
      ...fields.subtypeFields("ChatMessage", "base"),
      style: fields.number(0, { choices: Object.values(CONST.CHAT_MESSAGE_STYLES) }),
      author: new fields.ForeignDocumentField("User", { initial: () => game.userId }),
      timestamp: fields.number(0, { nullable: true, initial: () => (generation === 13 ? Date.now() : null) }),
      title: fields.text(),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: new ArrayField(id()),
      blind: fields.flag(),
      rolls: new ArrayField(new RollField()),
      sound: new StringField({ nullable: true, blank: false, initial: null }),
    };
  }

  static getSpeaker({ scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const speaking = (token && "document" in token ? token.document : token) ?? actor?.token;
    const speaker = speaking?.actor ?? actor ?? (speaking ? null : currentUser().character);
    return {
      scene: (speaking?.parent ?? scene ?? game.scenes.viewed)?.id ?? null,
      actor: speaker?.id ?? null,
      token: speaking?.id ?? null,
      alias: alias ?? (speaking ?? speaker ?? currentUser()).name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return find<Scene>("Scene", scene)?.tokens.get(token)?.actor ?? find("Actor", actor);
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (["gm", "dm"].includes(wanted)) return allOf<User>("User").filter((user) => user.isGM);
    if (wanted === "players") return allOf<User>("User").filter((user) => !user.isGM);
    return allOf<User>("User").filter((user) =>
      [user, user.character].some((one) => one?.name.toLowerCase() === wanted),
    );
  }

  get alias(): string {
    return this.speaker.alias || this.author?.name || "";
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll is visible to everyone, as a placeholder. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || this.whisper.length === 0) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  async renderHTML(_options: Data = {}): Promise<HTMLElement> {
    const element = drawMessage(this);
    const context = { message: this.toObject(), user: currentUser(), author: this.author, alias: this.alias };
    Hooks.callAll("renderChatMessageHTML", this, element, context);
    return element;
  }

  /** A message's entry in an exported log: its time, its speaker and the text of its stored content. */
  export(): string {
    const { textContent } = new DOMParser().parseFromString(this.content, "text/html").body;
    return `[${new Date(this.timestamp).toLocaleString("en-US")}] ${this.alias}\n${textContent}`;
  }

  /** A roll with no recipients and no mode takes its creator's current mode. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = requestedMode(options) ?? (this.isRoll && !("whisper" in data) ? "roll" : undefined);
    if (mode) this.updateSource(applyMode({ whisper: this.whisper, blind: this.blind }, mode));
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (options.render !== false) void ui.chat?.postOne(this as never, { notify: true });
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    void ui.chat?.updateMessage(this as never);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    void ui.chat?.deleteMessage(this.id);
  }
}

Object.assign(ChatMessage, { [generation === 13 ? "applyRollMode" : "applyMode"]: applyMode });
