import { startApp } from "./app/app.js";
import { byId } from "./ui/dom.js";
import { alertOf, reportRejections } from "./ui/messages.js";
import { languageName, loadWords, t } from "./words/words.js";

// support.js has shown this message if the browser lacks something.
if (byId("unsupported").hidden) {
  document.documentElement.classList.add("running");
  const wanted = document.documentElement.lang;
  if (!(await loadWords())) {
    byId("incomplete").hidden = false;
    throw new Error("no wording could be fetched");
  }
  if (wanted !== document.documentElement.lang) {
    alertOf(t("language-missing", { language: languageName(wanted) }));
  }
  reportRejections();
  await startApp();
  const { keepOffline } = await import("./app/updates.js");
  keepOffline({
    onUpdateReady: (apply) => alertOf(t("update-ready"), { [t("update-apply")]: apply }),
  });
}
