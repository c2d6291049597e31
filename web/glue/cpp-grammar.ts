// CodeMirror's grammar for C++, since one line alone does not show comments, raw strings or what a name is.
// It is a file of its own, fetched when there is C++ to colour, because the first load has no room for it.

import { parser } from "@lezer/cpp";
import { highlightTree, styleTags, tagHighlighter, tags } from "@lezer/highlight";

const coroutineKeyword = tags.special(tags.controlKeyword);
const grammar = parser.configure({ props: [styleTags({ "co_await co_yield co_return": coroutineKeyword })] });

/** The classes of the output panes. */
const classes = tagHighlighter([
  { tag: coroutineKeyword, class: "t-coroutine" },
  { tag: [tags.keyword, tags.processingInstruction], class: "t-keyword" },
  { tag: tags.comment, class: "t-comment" },
  { tag: [tags.typeName, tags.namespace], class: "t-type" },
  { tag: tags.literal, class: "t-literal" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "t-global" },
]);

/** Calls `mark` for each coloured range, in order. */
export function colour(text: string, mark: (from: number, to: number, name: string) => void): void {
  highlightTree(grammar.parse(text), classes, mark);
}
