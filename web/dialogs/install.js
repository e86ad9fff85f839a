import { leaving, openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { installRoute, offeredInstall } from "../ui/installing.js";
import { t } from "../words/words.js";

/** @import { Settings } from "../store/settings.js" */

/** @param {Settings} settings */
export function openInstall(settings) {
  const [route, install] = [installRoute(), offeredInstall()];
  openDialog(
    "install",
    t("install-title"),
    el(
      "div",
      { class: "pitch" },
      el("img", { src: "icons/icon.svg", alt: "" }),
      el("p", {}, t("install-about")),
    ),
    install
      ? button(
          t("install-now"),
          leaving(() => {
            settings.askToPersist();
            return install();
          }),
          { class: "primary" },
        )
      : route && el("p", { class: "steps" }, t(`install-${route}`)),
    (route === "ios" || route === "mac") && el("small", {}, t("install-apart")),
  );
}
