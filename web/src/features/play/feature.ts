import type { Feature } from "@/app/features";

export default { pages: { play: { load: () => import("./PlayPage") } } } satisfies Feature;
