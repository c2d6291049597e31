// C++ is coloured by its grammar, since one line alone does not show comments, raw strings or what a name is.

import { cppLanguage } from "@codemirror/lang-cpp";
import { syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { styleTags, tagHighlighter, tags } from "@lezer/highlight";

const coroutineKeyword = tags.special(tags.controlKeyword);

/** The classes of the output panes. */
const classes = tagHighlighter([
  { tag: coroutineKeyword, class: "t-coroutine" },
  { tag: [tags.keyword, tags.processingInstruction], class: "t-keyword" },
  { tag: tags.comment, class: "t-comment" },
  { tag: [tags.typeName, tags.namespace], class: "t-type" },
  { tag: tags.literal, class: "t-literal" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "t-global" },
]);

export const cppColours: Extension = [
  cppLanguage.configure({ props: [styleTags({ "co_await co_yield co_return": coroutineKeyword })] }),
  syntaxHighlighting(classes),
];
