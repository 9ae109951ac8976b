use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use gusheh_rules::{Color, Game, Ply, Square};

/// A program, whichever protocol it speaks.
pub trait Player {
    fn name(&self) -> &str;
    /// Starts a new game, in which these moves have been made.
    fn begin(&mut self, opening: &Game) -> Result<()>;
    /// Asks for a move of a side that has one. `None` resigns, or says that the whole clock has passed.
    fn choose(&mut self, color: Color) -> Result<Option<Square>>;
    fn tell(&mut self, ply: &Ply, is_own: bool) -> Result<()>;
}

/// A finished game.
pub struct Played {
    pub game: Game,
    /// The first program's lead in discs, by official scoring. Resigning or running out of time loses the whole board.
    pub margin: i32,
    /// Whether the first program ran out of time, and the second.
    pub out_of_time: [bool; 2],
    /// How long each move took, for the first program and the second.
    pub times: [Vec<Duration>; 2],
}

/// One opening, with the first program as Black and then as White.
pub type Pair = [Played; 2];

pub fn play(
    opening: &Game,
    players: [&mut dyn Player; 2],
    first_color: Color,
    clock: Option<Duration>,
) -> Result<Played> {
    let mut played =
        Played { game: opening.clone(), margin: 0, out_of_time: [false; 2], times: Default::default() };
    let outcome = play_out(&mut played, players, first_color, clock);
    played.margin = outcome.with_context(|| format!("after {}", played.game.transcript()))?;
    Ok(played)
}

fn play_out(
    played: &mut Played,
    mut players: [&mut dyn Player; 2],
    first_color: Color,
    clock: Option<Duration>,
) -> Result<i32> {
    let game = &mut played.game;
    players.iter_mut().try_for_each(|player| player.begin(game))?;
    while !game.position().is_over() {
        let color = game.position().turn();
        let mover = usize::from(color != first_color);
        let began = Instant::now();
        let choice = players[mover].choose(color)?;
        played.times[mover].push(began.elapsed());
        played.out_of_time[mover] =
            clock.is_some_and(|clock| played.times[mover].iter().sum::<Duration>() > clock);
        let Some(square) = choice.filter(|_| !played.out_of_time[mover]) else {
            let board = game.position().size().squares().count() as i32;
            return Ok(if mover == 0 { -board } else { board });
        };
        let ply =
            game.play(square).with_context(|| format!("`{}` played {square}", players[mover].name()))?;
        for (index, player) in players.iter_mut().enumerate() {
            player.tell(&ply, index == mover)?;
        }
    }
    Ok(game.position().margin(first_color))
}
