import "./confetti.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isStill } from "@/app/appearance";

const COLORS = ["#f2bd4b", "#2cc4b0", "#faf7ef", "#e2574c"];
const PIECES = 44;

/** One shower of little discs over the whole screen. */
export function Confetti(): JSX.Element | null {
  useEffect(() => {
    if (isStill.peek()) return;
    const layer = Object.assign(document.createElement("div"), { className: "confetti" });
    document.body.append(layer);
    const flights = Array.from({ length: PIECES }, (_, index) => fall(layer, COLORS[index % COLORS.length]));
    void Promise.allSettled(flights).then(() => layer.remove());
    return () => layer.remove();
  }, []);
  return null;
}

function fall(layer: HTMLElement, background?: string): Promise<unknown> {
  const piece = layer.appendChild(document.createElement("i"));
  Object.assign(piece.style, { background, left: `${Math.random() * 100}%` });
  const end = `translate(${Math.random() * 24 - 12}vw, 85vh) rotate3d(1, ${Math.random()}, 0, 1000deg)`;
  const timing = { duration: 1500 + Math.random() * 900, delay: Math.random() * 600, easing: "ease-in" };
  return piece.animate({ transform: ["none", end], opacity: [1, 1, 1, 0] }, timing).finished;
}
