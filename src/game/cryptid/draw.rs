//! The hex map in plain characters. Colour only repeats what they say.
//!
//! ```text
//!   __
//!  /Fb\     terrain, and bear or cougar territory
//! /*^g*\    a structure, between stars if the cryptid may be here
//! \o1x3/    discs and a cube, by the number of their owner
//!  \__/
//! ```

use itertools::Itertools;

use super::event::{Piece, Placed};
use super::map::{Map, Shape};
use super::space::{COLUMNS, EVERYWHERE, ROWS, Space, Spaces, column_letter};
use crate::order::Ordered;
use crate::text::{Line, Style, Text};

/// From one hex to the next, across and down.
const PITCH: usize = 4;

pub(super) const WIDTH: usize = COLUMNS * PITCH + 2;
pub(super) const HEIGHT: usize = ROWS * PITCH + 4;

const TERRAIN_INKS: [u8; 5] = [34, 178, 33, 133, 245];
const COLOUR_STYLES: [Style; 4] = [Style::Bold, Style::Ink(34), Style::Ink(33), Style::Bold];

struct Canvas(Vec<[(char, Style); WIDTH]>);

/// `HEIGHT` lines, each `WIDTH` wide. `starred` are the spaces to mark.
pub(super) fn map(map: &Map, pieces: &[Placed], starred: Spaces) -> Vec<Line> {
    let mut canvas = Canvas(vec![[(' ', Style::Plain); WIDTH]; HEIGHT]);
    for space in EVERYWHERE {
        canvas.outline(space);
    }
    for space in EVERYWHERE {
        canvas.land(map, space, starred.contains(space));
        canvas.pieces(space, pieces);
    }
    for column in 0..COLUMNS {
        canvas.write(column * PITCH + 2, 0, Style::Bold, &column_letter(column).to_string());
    }
    for row in 0..ROWS {
        canvas.write(0, row * PITCH + 2, Style::Bold, &(row + 1).to_string());
        canvas.write(WIDTH - 1, row * PITCH + 4, Style::Bold, &(row + 1).to_string());
    }
    let line = |row: &[(char, Style); WIDTH]| {
        row.chunk_by(|(_, one), (_, other)| one == other).fold(Line::new(), |line, run| {
            line.with(run[0].1, run.iter().map(|(letter, _)| letter).collect::<String>())
        })
    };
    canvas.0.iter().map(line).collect()
}

/// `stars` says what the stars mean.
pub(super) fn legend(stars: &str) -> Text {
    let mut legend = Text::new();
    for line in [
        "F forest, D desert, W water, S swamp, M mountain; b bear, c cougar territory",
        "I stone and ^ shack, in w white, g green, b blue or k black",
        &format!("x2 player 2's cube    o13 discs of players 1 and 3    {stars}"),
    ] {
        legend.line(Line::styled(Style::Dim, line));
    }
    legend
}

/// The left edge and the top line of a hex.
fn corner(space: Space) -> (usize, usize) {
    (space.column() * PITCH, 1 + space.row() * PITCH + space.column() % 2 * PITCH / 2)
}

impl Canvas {
    fn write(&mut self, x: usize, y: usize, style: Style, text: &str) {
        self.0[y][x..].iter_mut().zip(text.chars()).for_each(|(cell, letter)| *cell = (letter, style));
    }

    fn outline(&mut self, space: Space) {
        let (x, y) = corner(space);
        for (down, (indent, edge)) in
            [(2, "__"), (1, "/  \\"), (0, "/    \\"), (0, "\\    /"), (1, "\\__/")].into_iter().enumerate()
        {
            self.write(x + indent, y + down, Style::Dim, edge);
        }
    }

    fn land(&mut self, map: &Map, space: Space, is_starred: bool) {
        let (x, y) = corner(space);
        let terrain = map.terrain(space);
        self.write(x + 2, y + 1, Style::Ink(TERRAIN_INKS[terrain as usize]), &terrain.name()[..1].to_uppercase());
        if let Some(animal) = map.animal(space) {
            self.write(x + 3, y + 1, Style::Plain, &animal.name()[..1]);
        }
        if is_starred {
            self.write(x + 1, y + 2, Style::Banner, &format!("*{space}*"));
        }
        if let Some(structure) = map.structure(space) {
            let (shape, colour) = (if structure.shape == Shape::Stone { 'I' } else { '^' }, structure.colour as usize);
            self.write(x + 2, y + 2, COLOUR_STYLES[colour], &format!("{shape}{}", ['w', 'g', 'b', 'k'][colour]));
        }
    }

    fn pieces(&mut self, space: Space, pieces: &[Placed]) {
        let (x, y) = corner(space);
        let marks = |piece, mark| {
            let here = pieces.iter().filter(|placed| (placed.piece, placed.space) == (piece, space));
            let owners = here.map(|placed| placed.seat + 1).ordered().dedup().join("");
            if owners.is_empty() { owners } else { format!("{mark}{owners}") }
        };
        let marks = [(marks(Piece::Disc, 'o'), Style::Good), (marks(Piece::Cube, 'x'), Style::Bad)];
        // Four fit in the hex, and two more on its floor. A cube stays in one piece where it can.
        let mut places = (1..5).map(|across| (across, 3)).chain([(2, 4), (3, 4)]).collect_vec();
        let (discs, cubes) = (marks[0].0.len(), marks[1].0.len());
        if discs == 3 && cubes == 2 {
            places.remove(3);
        } else if discs + cubes <= 2 {
            places.remove(0);
        }
        let letters = marks.iter().flat_map(|(text, style)| text.chars().map(move |letter| (letter, *style)));
        for ((across, down), cell) in places.into_iter().zip(letters.skip(usize::from(discs > 0 && discs + cubes > 6)))
        {
            self.0[y + down][x + across] = cell;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::cryptid::notation::{layout, names};

    /// The lower two lines of the hex A1, with discs and then cubes of these seats on it.
    fn floor(discs: &[usize], cubes: &[usize]) -> String {
        let space = names::space("A1").unwrap();
        let placed = |piece| move |&seat: &usize| Placed { seat, piece, space };
        let pieces = discs.iter().map(placed(Piece::Disc)).chain(cubes.iter().map(placed(Piece::Cube))).collect_vec();
        let lines = map(&layout::from_code("792ABC421A07118813").unwrap(), &pieces, Spaces::EMPTY);
        let inside = |line: &Line| line.spans().iter().map(|span| &span.text).join("")[1..5].to_owned();
        inside(&lines[4]) + &inside(&lines[5])
    }

    #[test]
    fn a_hex_has_room_for_a_piece_of_every_player() {
        assert_eq!(floor(&[], &[1]), " x2 \\__/");
        assert_eq!(floor(&[0], &[1]), "o1x2\\__/");
        assert_eq!(floor(&[2, 0], &[1]), "o13 \\x2/");
        assert_eq!(floor(&[0, 2, 3, 4], &[1]), "1345\\x2/");
        assert_eq!(floor(&[0, 1, 2, 3, 4], &[]), "o123\\45/");
    }
}
