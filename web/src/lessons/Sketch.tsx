import type { JSX } from "preact";

/** A lesson's idea on nine squares: `X` and `O` are discs, `*` is a good square and `!` a bad one. */
const SKETCHES: Record<string, string> = {
  start: "... XO* ...",
  runs: "X.. O.. *..",
  directions: "OOO O*O OOO",
  "no-chain": "XO* .O. .X.",
  marks: ".*. *OX .XO",
  passing: "OO! OX! OO!",
  end: "XXO XOO XXO",
  score: "XXX XXX OOO",
  names: "... .*. ...",
  "first-game": "OX. XO* .*.",
  "take-fewer": "*OX ..O .!O",
  corners: "*.. .O. ..X",
  "stable-discs": "XXX XX. X..",
  "x-squares": "... .!. ..O",
  "c-squares": ".!. !.. ..O",
  "when-safe": "X*. **. ..O",
  mobility: "*.* OOO .X.",
  frontier: "OOO O*X OOO",
  "frontier-walls": "XO! XO! XO!",
  opening: "... .OX .XO",
  wedges: "O*O .O. .X.",
  replies: "X.. .O* .!.",
  tempo: "XX* OO. X.!",
  access: "OX! .O. .*.",
  poison: "!OX O.. X..",
  parity: "*O. XO. XXO",
  order: "**X OOX XXX",
  sacrifice: ".OO .*. ..X",
  diagonals: "X.. .X. ..X",
  "stoner-trap": "..X .XO *OO",
  counting: "XOX O*O XXO",
};

export function Sketch({ lesson }: { lesson: string }): JSX.Element {
  const squares = SKETCHES[lesson] ?? "... XO* ...";
  return (
    <svg class="sketch" viewBox="0 0 36 36" aria-hidden="true">
      <path d="M12 0v36M24 0v36M0 12h36M0 24h36" stroke="#0a5c52" stroke-width="0.7" />
      {[...squares.replaceAll(" ", "")].map((square, index) => (
        <g key={index} transform={`translate(${6 + 12 * (index % 3)} ${6 + 12 * Math.floor(index / 3)})`}>
          {square === "X" && <circle r="4.7" fill="#1b2022" />}
          {square === "O" && <circle r="4.7" fill="#faf7ef" />}
          {square === "*" && <circle r="3.2" fill="none" stroke="#ffd45e" stroke-width="2" />}
          {square === "!" && (
            <path
              d="M-2.6-2.6l5.2 5.2m0-5.2l-5.2 5.2"
              stroke="#ffb1a3"
              stroke-width="2"
              stroke-linecap="round"
            />
          )}
        </g>
      ))}
    </svg>
  );
}
