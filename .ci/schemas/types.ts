// The published types that the dashboard and the custom resources must have.
import type * as grafana from "@grafana/schema";
import type * as heatmap from "@grafana/schema/dist/esm/raw/composable/heatmap/panelcfg/x/HeatmapPanelCfg_types.gen";
import type { IScaledObject } from "@kubernetes-models/keda/keda.sh/v1alpha1";
import type { IPodMonitor, IPrometheusRule } from "@kubernetes-models/prometheus-operator/monitoring.coreos.com/v1";

/** T as JSON writes it: an enum's member is its value. */
type Json<T> = T extends string ? `${T}` : T extends object ? { [K in keyof T]: Json<T[K]> } : T;

/** A panel may leave out any option that has a default. */
type Options<T> = T extends object ? { [K in keyof T]?: Options<T[K]> } : T;

export type Dashboard = Json<grafana.Dashboard>;
export type TimeseriesStyle = Json<grafana.GraphFieldConfig>;
export type HeatmapOptions = Options<Json<heatmap.Options>>;
export type ScaledObject = IScaledObject;
export type PodMonitor = IPodMonitor;
export type PrometheusRule = IPrometheusRule;
