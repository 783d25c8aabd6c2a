// The text of the level, with each finding marked at its line.

import { cursorCharBackward, defaultKeymap, history, historyKeymap, undoDepth } from "@codemirror/commands";
import { type Diagnostic, lintGutter, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  rectangularSelection,
} from "@codemirror/view";
import { byId } from "../elements";
import type { Finding } from "./findings";
import { highlighting } from "./highlighting";

const overtype = byId("overtype", HTMLInputElement);

const setRemarks = StateEffect.define<DecorationSet>();
/** The message at the end of each line that has a finding. */
const remarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) =>
    effects.find((effect) => effect.is(setRemarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Typing over a glyph keeps the rest of its row in line. */
const overtyping = EditorView.inputHandler.of((view, from, to, text) => {
  if (!overtype.checked || from !== to || view.composing || view.state.selection.ranges.length > 1) {
    return false;
  }
  const end = Math.min(from + text.length, view.state.doc.lineAt(from).to);
  view.dispatch({
    changes: { from, to: end, insert: text },
    selection: { anchor: from + text.length },
    userEvent: "input.type",
  });
  return true;
});

/** Erasing would pull the row out of line, so it only steps back. */
function backspaceOvertyping(view: EditorView): boolean {
  const { empty, head } = view.state.selection.main;
  const line = view.state.doc.lineAt(head);
  return overtype.checked && empty && head > line.from && head < line.to && cursorCharBackward(view);
}

function switchOvertyping(): boolean {
  overtype.click();
  return true;
}

export class Editor {
  private readonly view = new EditorView({ parent: byId("editor", HTMLElement) });
  private readonly extensions: Extension;
  /** Those that have been open, by their text, so that undoing still works when one is come back to. */
  private readonly setAside = new Map<string, EditorState>();

  constructor(onEdit: () => void) {
    this.extensions = [
      EditorState.allowMultipleSelections.of(true),
      EditorView.contentAttributes.of({ "aria-label": "The level's text" }),
      EditorView.darkTheme.of(true),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
      keymap.of([
        { key: "Insert", run: switchOvertyping },
        { key: "Backspace", run: backspaceOvertyping },
        { key: "F8", run: nextDiagnostic },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      drawSelection(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlighting,
      highlightSpecialChars(),
      history(),
      lineNumbers(),
      lintGutter(),
      overtyping,
      rectangularSelection(),
      remarks,
    ];
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  open(text: string): void {
    if (undoDepth(this.view.state) > 0) {
      this.setAside.set(this.text, this.view.state);
    }
    this.view.setState(
      this.setAside.get(text) ?? EditorState.create({ doc: text, extensions: this.extensions }),
    );
  }

  focus(): void {
    this.view.focus();
  }

  goTo(finding: Finding): void {
    this.view.dispatch({ selection: { anchor: this.placeOf(finding) }, scrollIntoView: true });
    this.focus();
  }

  mark(findings: Finding[]): void {
    const { state } = this.view;
    const diagnostics = findings.map((finding): Diagnostic => {
      const from = this.placeOf(finding);
      const to = Math.min(from + 1, state.doc.lineAt(from).to);
      return { from, to, severity: finding.severity, message: finding.message };
    });
    const firstInEachLine = new Map(
      diagnostics.toReversed().map((each) => [state.doc.lineAt(each.from).from, each]),
    );
    const lines = [...firstInEachLine].map(([start, { severity, message }]) =>
      Decoration.line({ class: severity, attributes: { "data-finding": message } }).range(start),
    );
    this.view.dispatch(setDiagnostics(state, diagnostics), {
      effects: setRemarks.of(Decoration.set(lines, true)),
    });
  }

  /** A finding counts characters, and the editor counts UTF-16. */
  private placeOf({ line, column }: Finding): number {
    const { doc } = this.view.state;
    const { from, text } = doc.line(Math.min(line, doc.lines));
    return from + [...text].slice(0, column - 1).join("").length;
  }
}
