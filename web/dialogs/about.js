// The foot of How to play: a game's full guide, the credits and the version. The installed game opens
// no second window for these, since a link from outside goes to the window that was used last.

import { DownloadError } from "../engine/files.js";
import { el } from "../ui/dom.js";
import { isInstalled } from "../ui/installing.js";
import { keepGuide } from "../ui/kept-guides.js";
import { t } from "../words/words.js";

/** A link, which gives way to a note if the guide cannot be had. @param {string} game */
export function guideLink(game) {
  const href = `guides/${document.documentElement.lang}/${game}.html`;
  const target = isInstalled() ? "_self" : "_blank";
  const link = el("a", { href, target }, t("help-guide", { name: t(`name-${game}`) }));
  keepGuide(link.href).then((readable) => {
    if (!readable) link.replaceWith(el("span", {}, t("help-guide-offline")));
  });
  return link;
}

/** The paragraphs of notices.txt, which is in English. */
export async function credits() {
  const response = await fetch("notices.txt").catch(() => null);
  if (!response?.ok) throw new DownloadError();
  const paragraphs = (await response.text()).split(/\n{2,}/);
  return paragraphs.map((text) => el("p", { lang: "en" }, text));
}

// @ts-expect-error: only the build defines RELEASE
export const versionText = () => t("help-version", { version: RELEASE });
