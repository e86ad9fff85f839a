import { leaving, openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { installRoute, offeredInstall } from "../ui/installing.js";
import { t } from "../words/words.js";

export function openInstall() {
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
      ? button(t("install-now"), leaving(install), { class: "primary" })
      : route && el("p", { class: "steps" }, t(`install-${route}`)),
    (route === "ios" || route === "mac") && el("small", {}, t("install-apart")),
  );
}
