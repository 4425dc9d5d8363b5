import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Data, DocumentView } from "../world.ts";

/** Without drag and drop: v13 has none here, and v14's takes only effects. */
export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): DocumentView {
    return this.document;
  }

  get actor(): DocumentView | null {
    return this.document.parent;
  }
}
