import "./controls.css";
import "./surfaces.css";

export { Button, Tool, Toolbar } from "./Button";
export { useBackCloses } from "./back";
export { Segmented, Switch } from "./choices";
export { useShortcuts, useTitle } from "./hooks";
export { Icon, type IconName } from "./Icon";
export { Sheet } from "./Sheet";
export { Empty, ErrorNote, Ltr, Note, Page, Progress, Row, Spinner } from "./surfaces";
export { announce, toast } from "./toast";
