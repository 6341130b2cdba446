// Prints the dashboard, and the custom resources among the manifests on standard input, as typed
// constants. The TypeScript compiler then refuses any unknown field or wrong value in them.
import { readFileSync } from "node:fs";
import { parseAllDocuments } from "yaml";

const values = [];
const dashboard = JSON.parse(readFileSync(process.argv[2], "utf8"));
values.push(["Dashboard", dashboard]);
for (const panel of dashboard.panels) {
  if (panel.type === "timeseries") values.push(["TimeseriesStyle", panel.fieldConfig.defaults.custom ?? {}]);
  if (panel.type === "heatmap") values.push(["HeatmapOptions", panel.options]);
}
for (const document of parseAllDocuments(readFileSync(0, "utf8"))) {
  const resource = document.toJS();
  if (resource.kind !== "ConfigMap") values.push([resource.kind, resource]);
}

console.log('import type * as types from "./types";');
values.forEach(([type, value], i) => console.log(`const v${i}: types.${type} = ${JSON.stringify(value, null, 1)};`));
