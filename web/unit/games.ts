/** A saved game with the fields that a test cares about. */
export function saved(id, moves, { black, white, ...fields } = {}) {
  return {
    id,
    createdAt: new Date(2024, 2, 20, 12).getTime(),
    updatedAt: 1,
    source: "import",
    game: { size: 8, start: "standard", moves },
    scoring: "discs",
    players: { black: black ? { name: black } : {}, white: white ? { name: white } : {} },
    result: null,
    position: "",
    ...fields,
  };
}
