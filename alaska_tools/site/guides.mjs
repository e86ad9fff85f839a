// Runs web/guides/pages.js, which is in the current folder, from job.json to the file "output".
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { languages, facts } = JSON.parse(readFileSync("job.json", "utf8"));
const { pagesIn } = await import(pathToFileURL("guides/pages.js").href);
const pages = {};
for (const [language, messages] of Object.entries(languages)) {
  // In the game, a fault in a message is only logged.
  console.error = (fault) => {
    process.stderr.write(`web/words/${language}: ${fault}\n`);
    process.exitCode = 1;
  };
  pages[language] = pagesIn(language, messages, Object.keys(languages), facts);
}
writeFileSync("output", JSON.stringify(pages));
