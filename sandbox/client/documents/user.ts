import type { Data } from "../../common/objects.ts";
import { isGM } from "../../common/permissions.ts";
import { ObjectField, type Schema } from "../data/container-fields.ts";
import { CONST, game } from "../environment.ts";
import { WorldCollection } from "./collections.ts";
import { commonFields, ForeignDocumentField, image, number, requiredName, text } from "./document-fields.ts";
import { Document } from "./document.ts";

type Role = keyof typeof CONST.USER_ROLES;

const LOWEST_ROLES: Record<string, Role> = {
  MACRO_SCRIPT: "PLAYER",
  MESSAGE_WHISPER: "PLAYER",
  QUERY_USER: "PLAYER",
  FILES_BROWSE: "TRUSTED",
  JOURNAL_CREATE: "TRUSTED",
  MANUAL_ROLLS: "TRUSTED",
  TOKEN_CONFIGURE: "TRUSTED",
  ACTOR_CREATE: "ASSISTANT",
  FILES_UPLOAD: "ASSISTANT",
  ITEM_CREATE: "ASSISTANT",
  SETTINGS_MODIFY: "ASSISTANT",
  TOKEN_CREATE: "ASSISTANT",
  TOKEN_DELETE: "ASSISTANT",
};

export class User extends Document {
  static override documentName = "User";

  declare role: number;
  declare hotbar: Record<string, string>;
  declare permissions: Record<string, boolean>;
  declare character: Document | null;
  active = false;
  readonly targets = new Set<unknown>();

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      name: requiredName(),
      role: number(1, { choices: Object.values(CONST.USER_ROLES) }),
      color: text("#777777"),
      avatar: image(),
      character: new ForeignDocumentField("Actor"),
      hotbar: new ObjectField(),
      permissions: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  /** True in every tab that the active GM has open. */
  get isActiveGM(): boolean {
    return this.id === game.users.activeGM?.id;
  }

  hasRole(role: string | number): boolean {
    return this.role >= (typeof role === "number" ? role : CONST.USER_ROLES[role as Role]);
  }

  can(permission: string): boolean {
    const role = permission in CONST.USER_ROLES ? permission : LOWEST_ROLES[permission];
    if (!role) throw new Error(`The sandbox does not know the permission "${permission}".`);
    return this.permissions[permission] ?? this.hasRole(role);
  }

  hasPermission(permission: string): boolean {
    return this.can(permission);
  }

  async assignHotbarMacro(
    macro: Document | null,
    slot?: number | string | null,
    { fromSlot }: Data = {},
  ): Promise<Document | undefined> {
    const hotbar: Data = { ...this.hotbar };
    const chosen = slot
      ? Number(slot)
      : Array.from({ length: 50 }, (_, index) => index + 1).find((free) => !hotbar[free]);
    if (!chosen || chosen < 1 || chosen > 50) throw new Error("Invalid hotbar slot requested.");
    if (fromSlot) hotbar[String(fromSlot)] = hotbar[chosen];
    hotbar[chosen] = macro?.id;
    return this.update({ hotbar }, { diff: false, recursive: false });
  }
}

export class Users extends WorldCollection<User> {
  get current(): User | undefined {
    return this.get(game.userId);
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    const connected = this.filter((user) => user.active && user.isGM);
    return connected.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}
