import { App } from "./app/app.js";
import { byId } from "./ui/dom.js";
import { alertOf, reportRejections } from "./ui/messages.js";
import { loadWords, t } from "./words/words.js";

// support.js has shown this message if the browser lacks something.
if (byId("unsupported").hidden) {
  document.documentElement.classList.add("running");
  await loadWords().catch((error) => {
    byId("incomplete").hidden = false;
    throw error;
  });
  reportRejections();
  const app = new App();
  await app.start.run();
  const { keepOffline } = await import("./app/updates.js");
  keepOffline({
    onUpdateReady: (apply) => alertOf(t("update-ready"), { [t("update-apply")]: apply }),
  });
}
