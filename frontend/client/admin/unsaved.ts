// Nothing typed in a record's form is lost to a link: it opens in another tab, and leaving asks first.
// Nor is it lost to a Save that cannot work: the form stays, and says what to do.

const TOKEN = "[name=csrfmiddlewaretoken]";
const form = document.querySelector<HTMLFormElement>("#content-main > form[id$=_form]");
const contents = () =>
  JSON.stringify(
    [...new FormData(form ?? undefined)].map(([name, value]) => [name, (value as File).name ?? value]),
  );

let saved: string | undefined;
let submitting = false;
// A form that came back with an error holds edits already.
const unsaved = () =>
  !submitting && saved !== undefined && (!!form?.querySelector(".errornote") || saved !== contents());

// Once Django's own scripts have added their spare rows.
addEventListener("load", () => {
  saved = contents();
});

/** Asks for this page again. Gives what would stop a save, and otherwise renews the form's CSRF token. */
async function obstacle(token: HTMLInputElement): Promise<(string | Node)[] | undefined> {
  const response = await fetch(location.href, { cache: "no-store" });
  if (response.status >= 500) throw new Error(response.statusText);
  const { content } = Object.assign(document.createElement("template"), { innerHTML: await response.text() });
  const inNewTab = (textContent: string, href: string) =>
    Object.assign(document.createElement("a"), { textContent, href, target: "_blank" });
  if (content.querySelector("#login-form")) {
    const login = inNewTab("Log in in a new tab", new URL(response.url).pathname);
    return ["You have been logged out. ", login, ", and then save here again."];
  }
  if (response.redirected || response.status === 404) {
    const history = inNewTab("History", "/admin/museum/revision/");
    return ["Somebody has deleted this. If ", history, " brings it back, you can save here again."];
  }
  // Each login makes a new one.
  token.value = content.querySelector<HTMLInputElement>(TOKEN)?.value ?? token.value;
}

const notice = Object.assign(document.createElement("p"), {
  className: "errornote",
  role: "alert",
  tabIndex: -1,
});
let checking = false;

form?.addEventListener("submit", async (event) => {
  if (!unsaved()) {
    submitting = true;
    return;
  }
  event.preventDefault();
  if (checking) return;
  checking = true;
  const token = form.querySelector(TOKEN) as HTMLInputElement;
  const reason = await obstacle(token).catch(() => ["The site does not answer. Save again in a moment."]);
  checking = false;
  if (reason) {
    notice.replaceChildren("Nothing has been saved yet, and what you typed is still here. ", ...reason);
    form.prepend(notice);
    notice.focus();
  } else if (form.noValidate || form.reportValidity()) {
    submitting = true;
    form.requestSubmit(event.submitter);
  }
});

addEventListener("pageshow", () => {
  submitting = false;
});

document.querySelector("#content")?.addEventListener("click", (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href]:not([href^="#"])');
  if (link) link.target = unsaved() ? "_blank" : "";
});

addEventListener("beforeunload", (event) => {
  if (unsaved()) event.preventDefault();
});

export {};
