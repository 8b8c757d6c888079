//! The board as a picture to send, in the colours and pieces that the screen has.

use std::f64::consts::TAU;

use shakmaty::{Color, Position, Square};
use web_sys::{Blob, CanvasRenderingContext2d};

use super::{Shape, Shown, geometry::cell};
use crate::{browser::canvas, chess::squares_of, ui::widgets::Tone};

/// In pixels.
const SQUARE: f64 = 120.0;

/// A PNG.
pub async fn picture(shown: &Shown, orientation: Color, shapes: &[Shape]) -> Option<Blob> {
    let (pen, pieces) = (canvas::square(8 * SQUARE as u32)?, canvas::background_of("piece").await?);
    let (light, dark) = (canvas::style_of("", "--square-light")?, canvas::style_of("", "--square-dark")?);
    let (tint, side) = (canvas::style_of("square last-move", "--tint")?, f64::from(pieces.natural_height()) / 2.0);
    pen.set_font("bold 22px sans-serif");
    for square in Square::ALL {
        let ((column, row), (x, y)) = (cell(square, orientation), corner(square, orientation));
        let is_last = shown.last_move.map(squares_of).is_some_and(|(from, to)| square == from || square == to);
        for fill in [if square.is_dark() { &dark } else { &light }].into_iter().chain(is_last.then_some(&tint)) {
            pen.set_fill_style_str(fill);
            pen.fill_rect(x, y, SQUARE, SQUARE);
        }
        pen.set_fill_style_str(if square.is_dark() { "#fff" } else { "#41403a" });
        if column == 0 {
            pen.fill_text(&square.rank().to_string(), x + 4.0, y + 22.0).ok()?;
        }
        if row == 7 {
            pen.fill_text(&square.file().to_string(), x + SQUARE - 18.0, y + SQUARE - 6.0).ok()?;
        }
        if let Some(piece) = shown.position.board().piece_at(square) {
            let (left, top) = (side * f64::from(piece.role as u8 - 1), piece.color.fold_wb(0.0, side));
            pen.draw_image_with_html_image_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &pieces,
                left,
                top,
                side,
                side,
                x + 6.0,
                y + 6.0,
                SQUARE - 12.0,
                SQUARE - 12.0,
            )
            .ok()?;
        }
    }
    pen.set_global_alpha(0.86);
    for &shape in shapes {
        match shape {
            Shape::Arrow { from, to, tone } => draw(&pen, from, to, tone, orientation)?,
            Shape::Ring { square, tone } => draw(&pen, square, square, tone, orientation)?,
            Shape::Area { .. } | Shape::Cross(_) | Shape::Badge { .. } => {}
        }
    }
    canvas::png(&pen).await
}

fn corner(square: Square, orientation: Color) -> (f64, f64) {
    let (column, row) = cell(square, orientation);
    (f64::from(column) * SQUARE, f64::from(row) * SQUARE)
}

/// An arrow, or a ring if it leads nowhere. It is drawn along the x axis, and turned into place.
fn draw(pen: &CanvasRenderingContext2d, from: Square, to: Square, tone: Tone, orientation: Color) -> Option<()> {
    let ((x, y), (to_x, to_y)) = (corner(from, orientation), corner(to, orientation));
    let colour = canvas::style_of(tone.class(), "--tone-vivid")?;
    pen.save();
    pen.translate(x + SQUARE / 2.0, y + SQUARE / 2.0).and(pen.rotate((to_y - y).atan2(to_x - x))).ok()?;
    pen.begin_path();
    if from == to {
        pen.arc(0.0, 0.0, SQUARE * 0.45, 0.0, TAU).ok()?;
        pen.set_stroke_style_str(&colour);
        pen.set_line_width(10.0);
        pen.stroke();
    } else {
        let tip = (to_x - x).hypot(to_y - y) - 10.0;
        let half = [(26.0, 11.0), (tip - 48.0, 11.0), (tip - 48.0, 31.0), (tip, 0.0)];
        half.into_iter().chain(half.into_iter().rev().map(|(x, y)| (x, -y))).for_each(|(x, y)| pen.line_to(x, y));
        pen.set_fill_style_str(&colour);
        pen.fill();
    }
    pen.restore();
    Some(())
}
