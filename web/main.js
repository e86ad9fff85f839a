import { App } from "./app/app.js";
import { byId } from "./ui/dom.js";
import { alertOf, reportRejections } from "./ui/messages.js";
import { words } from "./words/table.js";

// support.js has shown this message if the browser lacks something.
if (byId("unsupported").hidden) {
  reportRejections();
  const app = new App();
  await app.start.run();
  const { keepOffline } = await import("./app/updates.js");
  keepOffline({ onUpdateReady: (apply) => alertOf(words.updateReady, { [words.update]: apply }) });
}
