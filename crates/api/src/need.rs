//! What a request needs. The server's queues and the page's workers both go by it.

use crate::{
    AreaRequest, Request,
    coach::CoachRequest,
    insights::InsightsRequest,
    learn::{Exercise, LearnRequest},
    openings::OpeningsRequest,
    play::PlayRequest,
};

/// What it takes to answer a request, the cheapest first.
///
/// ```
/// let request: gusheh_api::Request = r#"{"area": "learn", "request": {"kind": "themes"}}"#.parse()?;
/// assert_eq!(request.need(), gusheh_api::Need::Nothing);
/// # Ok::<(), gusheh_api::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Need {
    /// The rules alone.
    Nothing,
    /// The light weights, for a moment.
    LightEngine,
    /// The [opening book](crate::Api::set_book), for a moment.
    Book,
    /// The full weights, for a moment.
    FullEngine,
    /// A search that may take seconds.
    Search,
}

impl Request {
    /// What it takes to answer this, so that a cheap request need not wait behind a dear one.
    pub fn need(&self) -> Need {
        match &self.0 {
            AreaRequest::Play(request) => request.need(),
            AreaRequest::Records(_) | AreaRequest::Events(_) => Need::Nothing,
            AreaRequest::Coach(request) => request.need(),
            AreaRequest::Insights(request) => request.need(),
            AreaRequest::Learn(request) => request.need(),
            AreaRequest::Openings(request) => request.need(),
        }
    }
}

impl PlayRequest {
    pub(crate) fn need(&self) -> Need {
        match self {
            Self::View { .. } | Self::Frames { .. } | Self::Ratings { .. } | Self::Remark { .. } => {
                Need::Nothing
            }
            Self::Choose { game, opponent, .. } if opponent.is_quick(game) => Need::LightEngine,
            Self::Choose { .. } | Self::Hint { .. } => Need::Search,
        }
    }
}

impl CoachRequest {
    fn need(&self) -> Need {
        match self {
            Self::Summary { .. } => Need::Nothing,
            _ => Need::Search,
        }
    }
}

impl LearnRequest {
    fn need(&self) -> Need {
        match self {
            // A try at a puzzle is a short solve or a shallow search, where a lesson or a mistake may bring any position.
            Self::Attempt { exercise: Exercise::Puzzle { .. }, .. } => Need::FullEngine,
            Self::Attempt { .. }
            | Self::CheckLesson { .. }
            | Self::ReadLesson { prove: Some(_), .. }
            | Self::FillStep { .. } => Need::Search,
            Self::Steps { .. }
            | Self::ReadLesson { .. }
            | Self::PackLesson { .. }
            | Self::Puzzle { .. }
            | Self::Dailies { .. }
            | Self::Run { .. }
            | Self::Counting { .. }
            | Self::Solution { .. }
            | Self::Themes
            | Self::Rate { .. }
            | Self::Schedule { .. } => Need::Nothing,
        }
    }
}

impl InsightsRequest {
    fn need(&self) -> Need {
        match self {
            Self::Survey { .. } => Need::Search,
            Self::Summary { .. } | Self::PuzzleThemes { .. } => Need::Nothing,
        }
    }
}

impl OpeningsRequest {
    fn need(&self) -> Need {
        match self {
            Self::Names { .. } | Self::List | Self::Deal { .. } | Self::Onward { .. } => Need::Nothing,
            Self::Book { .. }
            | Self::Choose { .. }
            | Self::Departures { .. }
            | Self::Reply { .. }
            | Self::Verdict { .. } => Need::Book,
            Self::Why { .. } => Need::Search,
        }
    }
}
