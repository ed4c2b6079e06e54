// CodeMirror, set up for a short script.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Language } from "./drafts";

const named = (language: string): Extension =>
  EditorView.contentAttributes.of({ "aria-label": `Your solver's ${language}`, tabindex: "0" });

/** Python cannot be written without indenting. In JavaScript Tab is left to the browser. */
const tabIndents: Extension = [
  keymap.of([indentWithTab]),
  EditorView.contentAttributes.of({ "aria-description": "Tab indents. Escape and then Tab leaves the editor." }),
];

const languages: Record<Language, Extension> = {
  javascript: [javascript(), EditorView.lineWrapping, named("JavaScript")],
  // A wrapped line would hide its indent.
  python: [python(), indentUnit.of("    "), tabIndents, named("Python")],
};

const setLit = StateEffect.define<DecorationSet>();
const litLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lit, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setLit))?.value ?? (docChanged ? Decoration.none : lit),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;

  constructor(parent: HTMLElement, onEdit: (code: string, before: string) => void, onRun: () => void) {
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
      litLine,
      syntaxHighlighting(classHighlighter),
      keymap.of([{ key: "Mod-Enter", run }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      EditorView.updateListener.of(
        ({ docChanged, startState }) => docChanged && onEdit(this.code(), `${startState.doc}`),
      ),
    ];
    this.#view = new EditorView({ parent, extensions: this.#extensions });
  }

  code(): string {
    return this.#view.state.doc.toString();
  }

  /** Shows other code, with a fresh history: undoing must not bring one draft into another. */
  show(code: string, language: Language): void {
    this.#view.setState(EditorState.create({ doc: code, extensions: [this.#extensions, languages[language]] }));
  }

  /** Lights the line that made the step on screen or, for 0, none. */
  light(line: number): void {
    const lit = line > 0 ? [Decoration.line({ class: "solver-lit" }).range(this.#line(line).from)] : [];
    this.#view.dispatch({ effects: setLit.of(Decoration.set(lit)) });
    if (line > 0) this.#reveal(line);
  }

  /** Scrolls the editor to a line, and leaves the page where it is. Someone who is typing is left alone too. */
  #reveal(line: number): void {
    if (this.#view.hasFocus) return;
    const { top, bottom } = this.#view.lineBlockAt(this.#line(line).from);
    const scroller = this.#view.scrollDOM;
    if (top < scroller.scrollTop || bottom > scroller.scrollTop + scroller.clientHeight) {
      scroller.scrollTop = (top + bottom - scroller.clientHeight) / 2;
    }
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
