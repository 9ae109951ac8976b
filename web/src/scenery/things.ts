import type { Land } from "@/progress/lands";

const files = import.meta.glob<string>("./things/*.svg", { eager: true, query: "?url", import: "default" });

interface Things {
  /** What stands in the middle of the horizon. */
  landmark: string;
  /** What grows or lies everywhere. */
  tall: string;
  small: string;
  /** What the road passes, in turn. */
  sights: string[];
}

export const THINGS: Record<Land, Things> = {
  garden: {
    landmark: "pavilion",
    tall: "cypress",
    small: "tulips",
    sights: ["pool", "peacock", "samovar", "roses"],
  },
  orchard: {
    landmark: "dovecote",
    tall: "pomegranate",
    small: "basket",
    sights: ["cart", "cottage", "pond", "samovar"],
  },
  forest: { landmark: "lodge", tall: "pine", small: "mushrooms", sights: ["deer", "pond", "oak", "lodge"] },
  desert: {
    landmark: "caravanserai",
    tall: "palm",
    small: "jars",
    sights: ["camel", "windcatcher", "pool", "tent"],
  },
  mountains: { landmark: "castle", tall: "pine", small: "rocks", sights: ["ibex", "tent", "pond", "castle"] },
  qaf: { landmark: "nest", tall: "crystals", small: "feather", sights: ["lamp", "nest"] },
};

/** The address of a thing's picture. */
export function thing(name: string): string | undefined {
  return files[`./things/${name}.svg`];
}
