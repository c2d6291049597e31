import { StyleModule } from "style-mod";

/**
 * CodeMirror writes a style element, which the Content-Security-Policy forbids. A constructed sheet is allowed,
 * and in a layer of its own it yields to the page's rules.
 */
export function adoptStyles(): void {
  const sheet = new CSSStyleSheet();
  const mounted = new Set<StyleModule>();
  document.adoptedStyleSheets.push(sheet);
  StyleModule.mount = (_root, modules) => {
    const before = mounted.size;
    for (const module of [modules].flat()) mounted.add(module);
    if (mounted.size === before) return;
    sheet.replaceSync(`@layer editor { ${[...mounted].map((module) => module.getRules()).join("\n")} }`);
  };
}
