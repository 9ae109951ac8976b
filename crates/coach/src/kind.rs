//! What a reason can claim. "The line" is [`Reason::line`](crate::Reason::line) and "the contrast"
//! is the other move's line, in which the claim does not hold.

/// An enum with `ALL`, `name` and `Display` from one list, serialised by those names.
macro_rules! named {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $text:literal,)+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
        #[cfg_attr(feature = "ts", derive(ts_rs::TS))]
        #[non_exhaustive]
        $(#[$doc])*
        pub enum $name {
            $($(#[$variant_doc])* $variant,)+
        }

        impl $name {
            /// Every value.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name that JSON and message ids use.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}
pub(crate) use named;

named! {
    /// The idea behind a reason: what a lesson, a puzzle theme or a glossary entry is about.
    #[cfg_attr(feature = "ts", ts(rename = "ReasonTheme"))]
    Theme {
        /// Taking, giving and guarding corners.
        Corner = "corner",
        /// The square diagonally next to a corner.
        XSquare = "x-square",
        /// The edge squares next to a corner.
        CSquare = "c-square",
        /// Offering a corner for something better.
        Sacrifice = "sacrifice",
        /// Discs that can never flip.
        Stability = "stability",
        /// The moves left to each side.
        Mobility = "mobility",
        /// Discs next to empty squares, and quiet moves.
        Frontier = "frontier",
        /// More discs now for fewer moves later.
        Greed = "greed",
        /// A disc between two opposing ones on an edge.
        Wedge = "wedge",
        /// The shape and the ownership of an edge.
        Edge = "edge",
        /// The last move in a region.
        Parity = "parity",
        /// Leaving a side without a move.
        Pass = "pass",
        /// Taking every disc.
        Wipeout = "wipeout",
        /// Counting out the last moves, and the result.
        Counting = "counting",
        /// No idea to name.
        General = "general",
        /// Spare moves, and who runs out of safe ones first.
        Tempo = "tempo",
        /// Breaking through a row of the opponent's frontier discs.
        FrontierWall = "frontier-wall",
        /// Opening a square to one side, or shutting it.
        Access = "access",
        /// A move that is spoilt by one of its flips.
        Poison = "poison",
        /// Which of two squares to play first.
        Order = "order",
        /// Holding or cutting a long diagonal.
        Diagonal = "diagonal",
        /// The one reply that makes a move bad.
        Refutation = "refutation",
    }
}

/// Gives each kind its theme, in the same list.
macro_rules! kinds {
    ($($(#[$doc:meta])* $variant:ident = $text:literal in $theme:ident,)+) => {
        named! {
            /// What a reason claims: a fault or a merit. New kinds go last, so that none changes its number.
            #[cfg_attr(feature = "ts", ts(rename = "ReasonKind"))]
            Kind { $($(#[$doc])* $variant = $text,)+ }
        }

        impl Kind {
            /// The idea behind this kind.
            pub const fn theme(self) -> Theme {
                match self {
                    $(Self::$variant => Theme::$theme,)+
                }
            }
        }
    };
}

kinds! {
    /// The better move takes the corner `square`.
    MissesCorner = "misses-corner" in Corner,
    /// The opponent can take the corner `square` at once, and could not before.
    GivesCorner = "gives-corner" in Corner,
    /// The opponent can still take the corner `square`, which the better move prevents.
    IgnoresThreat = "ignores-threat" in Corner,
    /// The opponent can take the corner `square` within `count` moves against any defence.
    LosesCorner = "loses-corner" in Corner,
    /// After the better move the mover takes the corner `square` within `count` moves against any defence.
    MissesForcedCorner = "misses-forced-corner" in Corner,
    /// The opponent takes the corner `square` at the end of the line.
    CornerLater = "corner-later" in Corner,
    /// The mover takes the corner `square` at the end of the better move's line.
    MissesCornerLater = "misses-corner-later" in Corner,
    /// The move takes the corner `square`, which the mover also gets in the better move's line.
    CornerCanWait = "corner-can-wait" in Corner,
    /// The better move offers the corner `square`.
    MissesSacrifice = "misses-sacrifice" in Sacrifice,
    /// The move is on the X-square of the empty corner `square`.
    XSquare = "x-square" in XSquare,
    /// The move is on a C-square of the empty corner `square`.
    CSquare = "c-square" in CSquare,
    /// The opponent gains the `count` stable discs `squares` in the line.
    GivesStable = "gives-stable" in Stability,
    /// The mover gains the `count` stable discs `squares` in the better move's line.
    MissesStable = "misses-stable" in Stability,
    /// The move flips more discs, and the mover has only `count` moves after the line.
    Greedy = "greedy" in Greed,
    /// The opponent has `count` moves after the line.
    GivesMoves = "gives-moves" in Mobility,
    /// The mover has only `count` moves after the line.
    LosesMoves = "loses-moves" in Mobility,
    /// The opponent's best reply is `square`, which is not legal after the better move.
    OpensReply = "opens-reply" in Refutation,
    /// The opponent's best reply is `square`, where the better move goes.
    LosesSquare = "loses-square" in Tempo,
    /// The mover has `count` frontier discs after the line.
    Frontier = "frontier" in Frontier,
    /// The better move flips only `squares`, none of which touches an empty square.
    MissesQuiet = "misses-quiet" in Frontier,
    /// The opponent plays on `square`, between the mover's edge discs `squares`.
    AllowsWedge = "allows-wedge" in Wedge,
    /// The better move goes between the opponent's edge discs `squares`.
    MissesWedge = "misses-wedge" in Wedge,
    /// The mover's `squares` fill an edge but for both corners and the C-square `square`.
    UnbalancedEdge = "unbalanced-edge" in Edge,
    /// The mover ends the game with only `count` discs on the edge `squares`.
    LosesEdge = "loses-edge" in Edge,
    /// The opponent makes the last move in the region `squares`, on `square`.
    LosesParity = "loses-parity" in Parity,
    /// The opponent has to pass at the end of the better move's line.
    MissesPass = "misses-pass" in Pass,
    /// The mover has to pass at the end of the line.
    MustPass = "must-pass" in Pass,
    /// Near the end, the mover has only `count` discs after the reply.
    Miscounts = "miscounts" in Counting,
    /// The mover has no disc after the line.
    AllowsWipeout = "allows-wipeout" in Wipeout,
    /// The opponent has no disc after the better move's line.
    MissesWipeout = "misses-wipeout" in Wipeout,
    /// With perfect play the better move wins by `contrast_count`; this one loses by `count`, or draws.
    ThrowsWin = "throws-win" in Counting,
    /// With perfect play the better move draws; this one loses by `count`.
    ThrowsDraw = "throws-draw" in Counting,
    /// No simple reason was found. The line is the better move's.
    Unclear = "unclear" in General,

    /// No other move is legal.
    OnlyMove = "only-move" in General,
    /// The move takes the corner `square`.
    TakesCorner = "takes-corner" in Corner,
    /// The mover takes the corner `square` within `count` moves against any defence.
    WinsCorner = "wins-corner" in Corner,
    /// The opponent threatened to take the corner `square`, and now cannot.
    GuardsCorner = "guards-corner" in Corner,
    /// The other move would open the corner `square` to the opponent.
    KeepsCornerShut = "keeps-corner-shut" in Corner,
    /// The move offers the corner `square`, and is good.
    Sacrifice = "sacrifice" in Sacrifice,
    /// The move is on the X-square of the empty corner `square`, which the opponent cannot take next.
    SafeXSquare = "safe-x-square" in XSquare,
    /// The mover gains the `count` stable discs `squares` in the line.
    GainsStable = "gains-stable" in Stability,
    /// The opponent has only `count` moves after the line.
    LimitsMoves = "limits-moves" in Mobility,
    /// The mover has `count` moves after the line.
    KeepsMoves = "keeps-moves" in Mobility,
    /// The move flips fewer discs, and the mover has `count` moves after the line.
    TakesFew = "takes-few" in Greed,
    /// The move flips only `squares`, none of which touches an empty square.
    QuietMove = "quiet-move" in Frontier,
    /// The mover has only `count` frontier discs after the line.
    SmallFrontier = "small-frontier" in Frontier,
    /// The move goes between the opponent's edge discs `squares`.
    Wedge = "wedge" in Wedge,
    /// The mover ends the game with `count` discs on the edge `squares`.
    WinsEdge = "wins-edge" in Edge,
    /// The mover makes the last move in the region `squares`, on `square`.
    Parity = "parity" in Parity,
    /// The opponent has to pass at the end of the line.
    ForcesPass = "forces-pass" in Pass,
    /// Near the end, the mover has `count` discs after the reply.
    Counts = "counts" in Counting,
    /// The opponent has no disc after the line.
    Wipeout = "wipeout" in Wipeout,
    /// With perfect play this move wins by `count`, and the other one does not win.
    FindsWin = "finds-win" in Counting,
    /// With perfect play this move draws, and the other one loses.
    FindsDraw = "finds-draw" in Counting,
    /// The move was dealt with the opening, not chosen.
    Dealt = "dealt" in General,
    /// The opponent could play on `square`, and cannot now that the move has flipped `discs`.
    DeniesAccess = "denies-access" in Access,
    /// The mover could not play on `square`, and now can.
    GainsAccess = "gains-access" in Access,
    /// The opponent has only the `count` safe moves `squares`: the rest open a corner or are on X-squares.
    GainsTempo = "gains-tempo" in Tempo,
    /// The opponent cannot play on the other move's `square`, and the mover plays there later in the line.
    KeepsSpareMove = "keeps-spare-move" in Tempo,
    /// The mover also gets the other move's square in the line; in the other order it gets only one of them.
    RightOrder = "right-order" in Order,
    /// The mover has every disc on the diagonal `squares`, which makes its X-square `square` safe.
    TakesDiagonal = "takes-diagonal" in Diagonal,
    /// The move puts `discs` on the opponent's diagonal `squares`, which leads to the corner `square`.
    CutsDiagonal = "cuts-diagonal" in Diagonal,
    /// The move flips fewer discs than the other, and only the `count` frontier discs `squares`.
    FlipsFew = "flips-few" in Greed,
    /// The move is safe, and opens no safe move to the opponent.
    FreeMove = "free-move" in Tempo,
    /// The move flips the `count` discs `squares`, which stay the mover's, and end the opponent's in the contrast.
    Sweeps = "sweeps" in Counting,

    /// The move flips into the opponent's frontier wall `discs`, and opens the `count` squares `squares`.
    BreaksWall = "breaks-wall" in FrontierWall,
    /// The move opens the `count` squares `squares` to the opponent.
    OpensMoves = "opens-moves" in Frontier,
    /// The move flips more discs than the other, with the `count` frontier discs `squares` among them.
    FlipsTooMany = "flips-too-many" in Greed,
    /// The move's new `discs` open `square` to the opponent.
    GivesAccess = "gives-access" in Access,
    /// The better move flips `discs`, and so shuts the opponent out of `square`.
    MissesBlock = "misses-block" in Access,
    /// The better move opens `square` to the mover.
    MissesAccess = "misses-access" in Access,
    /// The move flips in several directions, and the `discs` of just one open `square` to the opponent.
    PoisonedFlip = "poisoned-flip" in Poison,
    /// The move flips the `discs` that the mover needed in order to play on `square`.
    LosesAccess = "loses-access" in Poison,
    /// After the better move the opponent has only the `count` safe moves `squares`.
    MissesTempo = "misses-tempo" in Tempo,
    /// After the reply the mover has only the `count` safe moves `squares`.
    LosesTempo = "loses-tempo" in Tempo,
    /// The opponent cannot play on `square`, where the move goes, and the better line plays there later.
    SpendsSpareMove = "spends-spare-move" in Tempo,
    /// After the reply the mover cannot play on the better move's square, which is `square` if the reply took it.
    WrongOrder = "wrong-order" in Order,
    /// The better move plays in the odd region `squares`, whose last move now goes to the opponent.
    MissesOddRegion = "misses-odd-region" in Parity,
    /// The move plays in the even region `squares`, whose last move goes to the opponent.
    OpensEvenRegion = "opens-even-region" in Parity,
    /// After the better move the mover has every disc on the diagonal `squares`, with its X-square `square`.
    MissesDiagonal = "misses-diagonal" in Diagonal,
    /// After the reply the opponent has every disc on the diagonal `squares`, with its X-square `square`.
    LosesDiagonal = "loses-diagonal" in Diagonal,
    /// The better move puts `discs` on the opponent's diagonal `squares`, which leads to the corner `square`.
    MissesCut = "misses-cut" in Diagonal,
    /// The reply puts `discs` on the mover's diagonal `squares`, which leads to the corner `square`.
    AllowsCut = "allows-cut" in Diagonal,
    /// The reply on `square` flips the mover's edge discs `discs`.
    ReplyTakesEdge = "reply-takes-edge" in Edge,
    /// The reply shuts the mover out of `square`, which the better line plays.
    ReplyBlocks = "reply-blocks" in Refutation,
    /// The reply opens `square` to the opponent.
    ReplyPrepares = "reply-prepares" in Refutation,
    /// The reply on `square` flips only `discs`, none of which touches an empty square.
    ReplyIsQuiet = "reply-is-quiet" in Refutation,
    /// The reply on `square` flips the `count` discs `squares` for good; in the contrast they end the mover's.
    ReplySweeps = "reply-sweeps" in Refutation,
    /// The better move flips the `count` discs `squares` for good; in the contrast they end the opponent's.
    MissesSweep = "misses-sweep" in Counting,
    /// The move opens the safe moves `squares` to the opponent, and the better move opens none.
    MissesFreeMove = "misses-free-move" in Tempo,
    /// After the better move, the reply on `square` would also have to flip the frontier discs `squares`.
    ReplyIsUnpoisoned = "reply-is-unpoisoned" in Refutation,
    /// The reply on `square` is safe, and opens no safe move to the mover.
    ReplyGainsTempo = "reply-gains-tempo" in Refutation,
    /// The reply on `square` takes the safe moves `squares` away from the mover.
    ReplyCramps = "reply-cramps" in Refutation,
}

impl Kind {
    /// Whether this kind finds fault with a move; the others praise it.
    pub const fn is_fault(self) -> bool {
        self as u8 <= Self::Unclear as u8 || self as u8 >= Self::BreaksWall as u8
    }

    /// Whether this kind tells the result of perfect play, not how it comes about.
    pub const fn is_result(self) -> bool {
        matches!(self, Self::ThrowsWin | Self::ThrowsDraw | Self::FindsWin | Self::FindsDraw)
    }
}
