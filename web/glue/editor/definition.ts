// Go to definition, by F12 or a click with Ctrl or Cmd. It reads the text alone, so it works while the input has errors.

import type { Extension, Text } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

const NAME = /[%@!#$](?:"[^"]*"|[-\w.$]+)|\bbb\d+\b/g;
const FUNCTION_HEADER = /^\s*(?:define|sil)\s/;

function nameAt(doc: Text, position: number): string | undefined {
  const { from, text } = doc.lineAt(position);
  const column = position - from;
  return [...text.matchAll(NAME)].find(
    (match) => match.index <= column && column <= match.index + match[0].length,
  )?.[0];
}

/** Matches a line that defines the name, up to where the name starts. */
function definitionPattern(name: string): RegExp {
  const quote = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const whole = `${quote(name)}(?![-\\w.$])`;
  const forms = [
    `\\s*(?:attributes )?(?=${whole}\\s*=)`,
    `\\s*(?=\\(.*${whole}.*\\)\\s*=)`, // one of a SIL instruction's results
    `\\s*(?=${quote(name.replace(/^%/, ""))}(?:\\(.*\\))?:)`, // a label
  ];
  if (name.startsWith("@")) forms.push(`\\s*(?:define|declare|sil\\w*)\\s[^@]*(?=${whole})`);
  if (name.startsWith("%")) forms.push(`\\s*(?:define\\s[^@]*@|\\w+\\().*?(?=${whole}\\s*[,):])`); // a parameter
  return new RegExp(`^(?:${forms.join("|")})`);
}

function findInLines(doc: Text, pattern: RegExp, first: number, last: number): number | undefined {
  let offset = doc.line(first).from;
  for (const line of doc.iterLines(first, last + 1)) {
    const match = pattern.exec(line);
    if (match) return offset + match[0].length;
    offset += line.length + 1;
  }
  return undefined;
}

function findDefinition(doc: Text, position: number): number | undefined {
  const name = nameAt(doc, position);
  if (name === undefined) return undefined;
  const pattern = definitionPattern(name);
  if (!/^[%b]/.test(name)) return findInLines(doc, pattern, 1, doc.lines);

  let first = doc.lineAt(position).number;
  let last = first;
  while (first > 1 && !FUNCTION_HEADER.test(doc.line(first).text)) first--;
  while (last < doc.lines && !doc.line(last).text.startsWith("}")) last++;
  // A named type is spelled like a local value, but defined outside any function.
  const namedType = new RegExp(`(?=.*=\\s*type\\s)${pattern.source}`);
  return findInLines(doc, pattern, first, last) ?? findInLines(doc, namedType, 1, doc.lines);
}

function jump(view: EditorView, position: number | null): boolean {
  const anchor = position === null ? undefined : findDefinition(view.state.doc, position);
  if (anchor === undefined) return false;
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    userEvent: "select",
  });
  return true;
}

export const goToDefinition: Extension = [
  keymap.of([{ key: "F12", preventDefault: true, run: (view) => jump(view, view.state.selection.main.head) }]),
  EditorView.domEventHandlers({
    mousedown: (event, view) => (event.ctrlKey || event.metaKey) && jump(view, view.posAtCoords(event)),
  }),
];
