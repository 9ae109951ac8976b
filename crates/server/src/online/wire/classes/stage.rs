use gusheh_api::classes::{ClassShow, ClassStage, GameSpec, PupilShow, ShowQuestion, VoteCount};
use gusheh_online::{
    Online,
    classes::{Class, Poll, PupilId, Show, Stage},
};

use super::version;

pub fn asked_show(asked: ClassShow) -> Result<Show, gusheh_api::Error> {
    let ClassShow { game, rings, arrows, caption, hints, options, question } = asked;
    let game = game.replay()?;
    let poll = match question {
        ShowQuestion::None => None,
        ShowQuestion::Open => Some(Poll::Open),
        ShowQuestion::Closed => Some(Poll::Closed),
    };
    Ok(Show {
        initial: game.initial(),
        moves: game.transcript(),
        rings,
        arrows,
        caption,
        hints,
        options,
        poll,
    })
}

fn shown(show: &Show) -> Option<ClassShow> {
    let game = GameSpec::from(&show.game().ok()?);
    let Show { rings, arrows, caption, hints, options, poll, .. } = show.clone();
    let question = match poll {
        None => ShowQuestion::None,
        Some(Poll::Open) => ShowQuestion::Open,
        Some(Poll::Closed) => ShowQuestion::Closed,
    };
    Some(ClassShow { game, rings, arrows, caption, hints, options, question })
}

fn tally(stage: &Stage) -> Vec<VoteCount> {
    stage.tally().into_iter().map(|(answer, votes)| VoteCount { answer: answer.into(), votes }).collect()
}

pub fn stage(class: &Class, online: &Online) -> ClassStage {
    let view = ClassStage {
        version: String::new(),
        show: class.stage.show.as_ref().and_then(shown),
        question: class.stage.question,
        tally: tally(&class.stage),
        voted: class.stage.votes.len(),
        here: class.pupils.iter().filter(|pupil| online.is_here(class, pupil)).count(),
        pupils: class.pupils.len(),
    };
    ClassStage { version: version(&view), ..view }
}

pub(super) fn pupils_show(class: &Class, pupil: PupilId, online: &Online) -> Option<PupilShow> {
    let show = online.shown(class)?;
    Some(PupilShow {
        show: shown(show)?,
        question: class.stage.question,
        vote: class.stage.votes.get(&pupil).cloned(),
        tally: (show.poll == Some(Poll::Closed)).then(|| tally(&class.stage)),
    })
}
