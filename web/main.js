import { startApp } from "./app/app.js";
import { keepOffline } from "./app/updates.js";
import { byId } from "./ui/dom.js";
import { alertOf, reportRejections } from "./ui/messages.js";
import { languageName, loadWords, t } from "./words/words.js";

const root = document.documentElement;
// support.js has stopped the start if the browser lacks something, or a file is bad.
if (root.dataset.start !== "stopped") {
  root.dataset.start = "running";
  const wanted = root.lang;
  if (!(await loadWords())) {
    byId("incomplete").hidden = false;
    throw new Error("no wording could be fetched");
  }
  if (wanted !== root.lang) alertOf(t("language-missing", { language: languageName(wanted) }));
  reportRejections();
  await startApp();
  keepOffline({
    onUpdateReady: (apply) => alertOf(t("update-ready"), { [t("update-apply")]: apply }),
  });
}
