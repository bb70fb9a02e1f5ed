//! The ways that people write digits and draw flags, as pen strokes.

use std::sync::LazyLock;

use super::patch::SIDE;
use super::shape::{Coverage, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Digit(u8),
    Flag,
    QuestionMark,
    Mine,
}

/// Each stroke is a run of points, and each point two digits: from 0 at the left to 8, and from 0 at the top to `c`.
const DRAWINGS: [(Figure, &str); 33] = [
    (Figure::Digit(1), "40 4c"),
    (Figure::Digit(1), "13 50 5c"),
    (Figure::Digit(1), "22 50 5c"),
    (Figure::Digit(1), "11 40 4c, 0c 8c"),
    (Figure::Digit(1), "13 40 4c, 1c 7c"),
    (Figure::Digit(1), "21 40 4c, 2c 6c"),
    (Figure::Digit(2), "03 11 30 50 71 83 75 0c 8c"),
    (Figure::Digit(2), "01 30 50 71 83 75 0c 8c"),
    (Figure::Digit(2), "02 10 70 82 84 66 28 0a 0c 8c"),
    (Figure::Digit(2), "00 80 86 06 0c 8c"),
    (Figure::Digit(3), "02 20 60 82 84 56 36, 56 88 8a 6c 2c 0a"),
    (Figure::Digit(3), "00 60 82 84 66 36, 66 88 8a 6c 0c"),
    (Figure::Digit(3), "00 80 35 65 87 8a 6c 2c 0b"),
    (Figure::Digit(3), "00 80 8c 0c, 26 86"),
    (Figure::Digit(4), "6c 60 08 09 89"),
    (Figure::Digit(4), "20 06 86, 60 6c"),
    (Figure::Digit(4), "30 08 88, 64 6c"),
    (Figure::Digit(4), "00 07 87, 80 8c"),
    (Figure::Digit(5), "70 10 15 44 75 87 8a 5c 2c 0b"),
    (Figure::Digit(5), "80 00 05 65 87 8a 6c 0c"),
    (Figure::Digit(6), "71 50 30 11 05 09 2c 6c 8a 87 65 35 07"),
    (Figure::Digit(6), "70 20 02 0a 2c 6c 8a 87 65 05"),
    (Figure::Digit(6), "60 31 06 0a 2c 6c 8a 87 65 25"),
    (Figure::Digit(7), "00 80 3c"),
    (Figure::Digit(7), "00 80 83 4a 4c"),
    (Figure::Digit(8), "46 14 12 30 50 72 74 46 08 0a 2c 6c 8a 88 46"),
    (Figure::Digit(8), "26 04 02 20 60 82 84 66 26 08 0a 2c 6c 8a 88 66"),
    (Figure::Flag, "5c 50 03 56, 13 53, 32 34, 0c 8c, 2b 7b"),
    (Figure::Flag, "1c 10 83 16, 13 73, 32 34"),
    (Figure::Flag, "2c 20 83 26, 23 73, 42 44, 0c 5c"),
    (Figure::Flag, "0c 00 80 86 06, 02 82, 04 84"),
    (Figure::QuestionMark, "03 11 30 50 71 83 75 47 48, 4c 4c"),
    (Figure::Mine, "42 4a, 06 86, 13 79, 19 73, 33 53 75 77 59 39 17 15 33"),
];

/// Every drawing in a thin, a medium and a thick pen, and in italics.
pub fn figures() -> &'static [(Figure, Shape)] {
    static FIGURES: LazyLock<Vec<(Figure, Shape)>> = LazyLock::new(|| {
        let mut figures = Vec::new();
        for (figure, drawing) in DRAWINGS {
            for (slant, pens) in [(0.0, &[0.8, 1.3, 1.9][..]), (0.2, &[1.0])] {
                let distances = distances(drawing, slant);
                for radius in pens {
                    let mut coverage = distances;
                    coverage.as_flattened_mut().iter_mut().for_each(|it| *it = (radius + 0.5 - *it).clamp(0.0, 1.0));
                    figures.push((figure, Shape::of(&coverage)));
                }
            }
        }
        figures
    });
    &FIGURES
}

/// How far each sample is from the nearest stroke.
fn distances(drawing: &str, slant: f32) -> Coverage {
    let mut nearest = [[f32::INFINITY; SIDE]; SIDE];
    for stroke in drawing.split(',') {
        let digits: Vec<f32> = stroke.chars().filter_map(|digit| digit.to_digit(16)).map(|it| it as f32).collect();
        let place = |point: &[f32]| (7.5 + point[0] + slant * (6.0 - point[1]), 5.0 + 1.1 * point[1]);
        let points: Vec<(f32, f32)> = digits.chunks(2).map(place).collect();
        for (from, to) in points.iter().zip(&points[1..]) {
            let (dx, dy) = (to.0 - from.0, to.1 - from.1);
            let squared_length = (dx * dx + dy * dy).max(f32::EPSILON);
            for (y, row) in nearest.iter_mut().enumerate() {
                for (x, nearest) in row.iter_mut().enumerate() {
                    let (x, y) = (x as f32 - from.0, y as f32 - from.1);
                    let along = ((x * dx + y * dy) / squared_length).clamp(0.0, 1.0);
                    *nearest = nearest.min((x - along * dx).powi(2) + (y - along * dy).powi(2));
                }
            }
        }
    }
    nearest.map(|row| row.map(f32::sqrt))
}
