import { fileURLToPath } from "node:url";
import { trainClassifier } from "./classifier.ts";
import { writeCompiled, writeIndex } from "./compiled.ts";
import { readEntries } from "./read-entries.ts";
import { coveredBy, routeExamples } from "./read-route.ts";
import { isReference } from "./reference/items.ts";
import { searchedTopics } from "./reference/tell.ts";
import { buildIndex } from "./search/build-index.ts";
import { documentsOf, vocabularyOf } from "./search/documents.ts";

// A build step: parsing hundreds of YAML files at each start would take longer than a whole diagnosis.
const { entries, problems } = readEntries(fileURLToPath(new URL("../../knowledge", import.meta.url)));
for (const { file, line, message } of problems) console.error(`${file}:${line}: ${message}`);
if (problems.length > 0) process.exit(1);

const followUps = entries.filter((entry) => entry.kind === "follow-up");
writeCompiled("follow-up-examples", followUps);
writeCompiled("follow-up-classifier", trainClassifier(followUps));
const routes = routeExamples(entries);
writeCompiled("route-covers", coveredBy(entries));
writeCompiled("route-examples", routes);
writeCompiled("route-classifier", trainClassifier(routes));
writeCompiled("reference", entries.filter(isReference));
writeIndex(buildIndex(documentsOf(entries, searchedTopics()), vocabularyOf(entries)));

// Every command reads `knowledge`, so it holds nothing that only a question in prose needs.
const told = entries.filter(
  (entry) => !["follow-up", "route", "other-product", "vocabulary"].includes(entry.kind) && !isReference(entry),
);
const bare = told.map((entry) => ("asks" in entry ? { ...entry, asks: [] } : entry));
writeCompiled(
  "knowledge",
  bare.filter(({ kind }) => kind !== "topic"),
);
writeCompiled(
  "topics",
  bare.filter(({ kind }) => kind === "topic"),
);
