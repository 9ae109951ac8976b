use std::{env, io::Write};

use gusheh_rules::{ByColor, Color, Game};

use crate::peer::Peer;

fn grhino() -> Option<Peer> {
    // Debian keeps games off root's PATH.
    ["gtp-rhino", "/usr/games/gtp-rhino"].into_iter().find_map(|path| Peer::start(path, &["--level=1"]).ok())
}

/// Spoken as Quarry speaks: no pass is sent or asked for, so a side may move twice.
#[test]
fn plays_a_whole_game_against_grhino_with_each_colour() {
    for ours in Color::ALL {
        let Some(grhino) = grhino() else {
            assert!(env::var_os("CI").is_none(), "CI must have gtp-rhino, from Debian's grhino package");
            return writeln!(std::io::stderr(), "skipped: gtp-rhino is not installed").unwrap();
        };
        let gusheh = Peer::gusheh(&["gtp", "--depth", "4", "--threads", "1"]);
        let mut players = match ours {
            Color::Black => ByColor { black: gusheh, white: grhino },
            Color::White => ByColor { black: grhino, white: gusheh },
        };
        for color in Color::ALL {
            assert!(players[color].gtp("list_games").contains("Othello"));
            for command in ["set_game Othello", "boardsize 8", "clear_board"] {
                players[color].gtp(command);
            }
        }

        let mut game = Game::default();
        while !game.position().is_over() {
            let color = game.position().turn();
            let square = players[color].gtp(&format!("genmove {color}"));
            game.play(square.parse().unwrap()).unwrap();
            players[!color].gtp(&format!("play {color} {square}"));
        }

        let expected = match game.position().margin(Color::Black) {
            0 => "0".to_owned(),
            lead @ 1.. => format!("B+{lead}"),
            lead => format!("W+{}", -lead),
        };
        for color in Color::ALL {
            assert_eq!(players[color].gtp("final_score"), expected, "{}", game.transcript());
        }
    }
}
