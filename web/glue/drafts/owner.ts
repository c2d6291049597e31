// Only the tab that made a draft writes to it, so no tab can replace what another has typed.
//
// The list crosses a reload in session storage. It is there only while no page is open, because a tab that is
// duplicated gets a copy of that storage.

const KEY = "coroscope-own-drafts";

export const ownDrafts = new Set<string>();

// Where storage is refused, the tab only starts a new draft after each reload.
function takeOver(): void {
  try {
    for (const id of JSON.parse(sessionStorage.getItem(KEY) ?? "[]") as string[]) ownDrafts.add(id);
    sessionStorage.removeItem(KEY);
  } catch {}
}

function handOn(): void {
  try {
    if (ownDrafts.size > 0) sessionStorage.setItem(KEY, JSON.stringify([...ownDrafts]));
  } catch {}
}

// An embed shares the session storage of the page around it, and has no drafts.
if (!new URLSearchParams(location.search).has("embed")) {
  takeOver();
  addEventListener("pageshow", takeOver);
  addEventListener("pagehide", handOn);
}
