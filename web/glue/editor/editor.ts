import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { type Diagnostic, diagnosticCount, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { Annotation, Compartment, EditorState, type Extension, type Text } from "@codemirror/state";
import type { BlockInfo, ViewUpdate } from "@codemirror/view";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";

import { breakpoints, setBreakpoints } from "./breakpoints";
import { cppColours } from "./cpp-colours";
import { goToDefinition } from "./definition";
import { type Highlighter, highlighting, rehighlight } from "./highlighting";
import { type LitLine, litLines, setLitLines } from "./lit-lines";
import { bringsAnotherText, leastChange } from "./replacement";
import { hasScopes, type Scope, scopeGutter, setScopes } from "./scopes";
import { adoptStyles } from "./styles";

/** Lines count from 1, and columns from 0 in UTF-16 units. */
interface Position {
  line: number;
  column: number;
}

interface Problem {
  severity: "error" | "warning";
  message: string;
  help?: string;
  range?: [Position, Position];
}

interface Listeners {
  /** `replaced` is the old text, if another has been pasted over it. */
  edit(replaced: string | undefined): void;
  moveToLine(line: number): void;
  pressLineNumber(line: number): void;
}

/** Marks a change that the page made. */
const byPage = Annotation.define<true>();

function offsetOf(doc: Text, { line, column }: Position): number {
  const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  return Math.min(from + column, to);
}

function cursorLine(state: EditorState): number {
  return state.doc.lineAt(state.selection.main.head).number;
}

adoptStyles();

/** A text editor that reports edits and cursor moves made by the user, and none made through its methods. */
export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  readonly #grammar = new Compartment();
  #colours: Extension = [];
  #joined: { doc: Text; text: string } | undefined;

  constructor(label: string, hint: string, highlighter: Highlighter, listeners: Listeners) {
    const report = (update: ViewUpdate): void => {
      const { docChanged, startState, state, transactions } = update;
      if (transactions.some((change) => change.annotation(byPage))) return;
      if (docChanged) listeners.edit(bringsAnotherText(update) ? startState.doc.toString() : undefined);
      else if (transactions.some((change) => change.isUserEvent("select"))) listeners.moveToLine(cursorLine(state));
    };
    const click = ({ state }: EditorView, { from }: BlockInfo): boolean => {
      listeners.pressLineNumber(state.doc.lineAt(from).number);
      return true;
    };
    // The caret is the browser's. CodeMirror's own blinks by an animation, and then each result waits for its next frame.
    this.#extensions = [
      lineNumbers({ domEventHandlers: { click } }),
      breakpoints,
      scopeGutter,
      history(),
      search({ top: true }),
      highlightSelectionMatches(),
      placeholder(hint),
      highlighting(highlighter),
      litLines,
      goToDefinition,
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      // A dropped file replaces the document, which is the page's business.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(report),
    ];
    this.#view = new EditorView({ extensions: [this.#extensions, this.#grammar.of([])] });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get length(): number {
    return this.#view.state.doc.length;
  }

  /** The compiler and the draft both want it, and joining a long one takes a while. */
  text(): string {
    const { doc } = this.#view.state;
    if (this.#joined?.doc !== doc) this.#joined = { doc, text: doc.toString() };
    return this.#joined.text;
  }

  /** Starts on another document, with an empty undo history. */
  load(text: string): void {
    const extensions = [this.#extensions, this.#grammar.of(this.#colours)];
    this.#view.setState(EditorState.create({ doc: text, extensions }));
    this.#view.dispatch({ effects: EditorView.scrollIntoView(0) });
  }

  /** Puts in another text, as one step that can be undone. */
  replace(text: string): void {
    const changes = leastChange(this.text(), text);
    this.#view.dispatch({ changes, annotations: [byPage.of(true), isolateHistory.of("full")] });
  }

  breakpoints(): Uint32Array {
    return Uint32Array.from(this.#view.state.field(breakpoints));
  }

  showBreakpoints(lines: Uint32Array): void {
    if (lines.length === 0 && this.#view.state.field(breakpoints).length === 0) return;
    this.#view.dispatch({ effects: setBreakpoints.of([...lines]) });
  }

  rehighlight(isCpp: boolean): void {
    this.#colours = isCpp ? cppColours : [];
    this.#view.dispatch({ effects: [rehighlight.of(null), this.#grammar.reconfigure(this.#colours)] });
  }

  light(lines: LitLine[]): void {
    if (lines.length === 0 && this.#view.state.field(litLines).size === 0) return;
    this.#view.dispatch({ effects: setLitLines.of(lines) });
  }

  showScopes(scopes: Scope[]): void {
    if (scopes.length === 0 && !hasScopes(this.#view.state)) return;
    this.#view.dispatch({ effects: setScopes.of(scopes) });
  }

  showProblems(problems: Problem[]): void {
    const { state } = this.#view;
    if (problems.length === 0 && diagnosticCount(state) === 0) return;
    const diagnostics = problems.flatMap(({ severity, message, help, range }): Diagnostic[] => {
      if (!range) return [];
      const [from, to] = [offsetOf(state.doc, range[0]), offsetOf(state.doc, range[1])];
      return [{ from, to, severity, message: help ? `${message}\n${help}` : message }];
    });
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** Puts the cursor on a line, and the line in the middle unless it is in sight already. */
  reveal(line: number): void {
    const view = this.#view;
    const anchor = offsetOf(view.state.doc, { line, column: 0 });
    const { top, bottom } = view.lineBlockAt(anchor);
    const { scrollTop, clientHeight } = view.scrollDOM;
    const inSight = top >= scrollTop && bottom < scrollTop + clientHeight - view.defaultLineHeight;
    // A result that arrives late must not take away what the user has just selected.
    if (view.hasFocus && !view.state.selection.main.empty) return;
    view.dispatch({
      selection: { anchor },
      effects: inSight ? [] : EditorView.scrollIntoView(anchor, { y: "center" }),
    });
  }
}
