// CodeMirror, set up for a short script. Tab is left to the browser, so that it never traps the keyboard.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;

  constructor(parent: HTMLElement, onEdit: (code: string) => void, onRun: () => void) {
    const run = (): boolean => {
      onRun();
      return true;
    };
    this.#extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      javascript(),
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Your solver's JavaScript", tabindex: "0" }),
      keymap.of([{ key: "Mod-Enter", run }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      EditorView.updateListener.of((update) => update.docChanged && onEdit(this.code())),
    ];
    this.#view = new EditorView({ parent, extensions: this.#extensions });
  }

  code(): string {
    return this.#view.state.doc.toString();
  }

  /** Shows other code, with a fresh history: undoing must not bring one draft into another. */
  show(code: string): void {
    this.#view.setState(EditorState.create({ doc: code, extensions: this.#extensions }));
  }

  /** Marks a line as faulty, and scrolls to it. */
  mark(line: number, message: string): void {
    const { from, to } = this.#line(line);
    this.#view.dispatch(setDiagnostics(this.#view.state, [{ from, to, message, severity: "error" }]), {
      effects: EditorView.scrollIntoView(from, { y: "nearest", yMargin: 40 }),
    });
  }

  unmark(): void {
    this.#view.dispatch(setDiagnostics(this.#view.state, []));
  }

  /** Puts the cursor on a line. */
  visit(line: number): void {
    this.#view.dispatch({ selection: { anchor: this.#line(line).to }, scrollIntoView: true });
    this.#view.focus();
  }

  #line(number: number): { from: number; to: number } {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }
}
