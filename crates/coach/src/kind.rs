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
    }
}

/// Gives each kind its theme, in the same list.
macro_rules! kinds {
    ($($(#[$doc:meta])* $variant:ident = $text:literal in $theme:ident,)+) => {
        named! {
            /// What a reason claims: first the faults, then the merits.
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
    OpensReply = "opens-reply" in Mobility,
    /// The opponent's best reply is `square`, where the better move goes.
    LosesSquare = "loses-square" in Mobility,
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
}

impl Kind {
    /// Whether this kind finds fault with a move; the others praise it.
    pub const fn is_fault(self) -> bool {
        self as u8 <= Self::Unclear as u8
    }

    /// Whether this kind tells the result of perfect play, not how it comes about.
    pub const fn is_result(self) -> bool {
        matches!(self, Self::ThrowsWin | Self::ThrowsDraw | Self::FindsWin | Self::FindsDraw)
    }
}
