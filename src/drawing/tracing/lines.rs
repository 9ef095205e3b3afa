//! The order in which marks are traced, and the lines and walls among them.

use super::pen::{GROUND, PAPER, Paint, THIN, Tracing};
use crate::drawing::hues::Tone;
use crate::drawing::lettering::lettered;
use crate::drawing::outline::sides;
use crate::drawing::palette::Role;
use crate::drawing::place::Point;
use crate::drawing::plan::Plan;
use crate::drawing::shape::Figure;
use crate::order::Order;
use crate::puzzle::{self, CellSet, Fill, Hue, Label, Stroke};
use crate::scene::{Frame, Outline, Shown};

/// The width of a band, in a mark's units, and of the rim that parts it from one that it crosses.
const BAND: f32 = 30.0;
const CASING: f32 = 3.0;

fn band_of(shown: &Shown) -> Option<&[puzzle::Point]> {
    match &shown.mark.figure {
        puzzle::Figure::Line(points, Stroke::Band(_) | Stroke::Rising) => Some(points),
        _ => None,
    }
}

impl<'a> Tracing<'a> {
    pub(in crate::drawing) fn of(marks: &'a [Shown], plan: Plan) -> Tracing<'a> {
        let mut tracing =
            Tracing { plan, marks, is_over: false, under: Vec::new(), over: Vec::new() };
        let mut clues: Vec<(usize, &[Shown])> = Vec::new();
        for clue in marks.chunk_by(|a, b| a.clue == b.clue && !a.is_setters) {
            clues.push((tracing.bands_beneath(&clue[0]), clue));
        }
        // Wide things go under narrow ones, and of equals that which stands out is on top.
        clues.order_by_key(|&(beneath, clue)| {
            let rank = match clue[0].mark.figure {
                _ if clue[0].is_setters => 0,
                puzzle::Figure::Shade(_) => 1,
                puzzle::Figure::Shape { fill: Fill::Pale, .. } => 2,
                _ if band_of(&clue[0]).is_some() => 3,
                _ => 4,
            };
            (rank, beneath, clue[0].emphasis.is_some())
        });
        for &(beneath, clue) in &clues {
            let width = BAND / (1.0 + beneath as f32);
            clue.iter().for_each(|shown| tracing.rim(shown, width));
            clue.iter().for_each(|shown| tracing.trace(shown, width));
        }
        // An arrow that runs through another's circle, or from the same one, stops at its rim.
        for shown in marks.iter().filter(|shown| !shown.is_setters && !shown.mark.is_over) {
            if let puzzle::Figure::Shape { fill: Fill::Hollow, .. } = shown.mark.figure {
                let is_outshone =
                    |other: &Shown| other.mark == shown.mark && other.emphasis.is_some();
                if shown.emphasis.is_some() || !marks.iter().any(is_outshone) {
                    tracing.is_over = false;
                    tracing.shape(shown, Some(Fill::Open));
                }
            }
        }
        tracing.uncover_shapes();
        tracing.name_bands();
        tracing
    }

    /// A grey shape that shares its cell with a ring or a bulb is drawn again inside that, smaller.
    fn uncover_shapes(&mut self) {
        let marks = self.marks;
        let is_alone = |shown: &Shown| marks.iter().filter(|it| it.clue == shown.clue).count() == 1;
        let mut pale = Vec::from_iter(marks.iter().filter(|it| !it.is_setters));
        pale.order_by_key(|shown| is_alone(shown));
        for shown in pale {
            let mut inner = shown.clone();
            let puzzle::Figure::Shape { centre, extent, fill: Fill::Pale, .. } =
                &mut inner.mark.figure
            else {
                continue;
            };
            let covers = |other: &Shown| match other.mark.figure {
                puzzle::Figure::Shape { centre: at, extent: [high, wide], fill, .. } => {
                    2 * (at.down - centre.down).abs() < high
                        && 2 * (at.right - centre.right).abs() < wide
                        && (fill == Fill::Hollow || is_alone(shown) && !is_alone(other))
                }
                _ => false,
            };
            if marks.iter().any(covers) {
                *extent = [if is_alone(shown) { 52 } else { 66 }; 2];
                self.is_over = false;
                self.add(Figure::Line(self.edge(&inner), 3.0 * self.width(CASING)), GROUND);
                self.shape(&inner, None);
            }
        }
    }

    /// How many earlier bands of other hues share a step with this one, which is then narrower.
    fn bands_beneath(&self, shown: &Shown) -> usize {
        let Some(own) = band_of(shown) else { return 0 };
        let is_shared = |step: &[puzzle::Point]| {
            own.windows(2).any(|it| it == step || it == [step[1], step[0]])
        };
        let earlier =
            self.marks.iter().filter(|it| it.clue < shown.clue && it.mark.hue != shown.mark.hue);
        let under = earlier.filter(|it| band_of(it).is_some_and(|it| it.windows(2).any(is_shared)));
        let mut hues: Vec<Hue> = under.map(|it| it.mark.hue).collect();
        hues.dedup();
        hues.len()
    }

    /// The edge of a band or a pale shape: bare ground, or a line if it stands out.
    fn rim(&mut self, shown: &Shown, band: f32) {
        let (paint, rim) = match shown.emphasis {
            Some(Outline::Cursor) => (Paint::Hue(shown.mark.hue, Tone::Line), self.width(2.2)),
            Some(_) => (Tracing::pen(shown).0, self.width(CASING)),
            None => (GROUND, self.width(CASING)),
        };
        // The branches of a fork are one shape.
        let is_branch = || {
            let start = |it: &Shown| band_of(it).map(|points| (points[0], it.mark.hue));
            let own = self.marks.iter().find(|it| it.clue == shown.clue).and_then(start);
            let is_stem = |it: &Shown| it.clue != shown.clue && start(it) == own;
            own.is_some() && self.marks.iter().any(is_stem)
        };
        if shown.is_setters || shown.emphasis.is_none() && is_branch() {
            return;
        }
        self.is_over = shown.mark.is_over;
        match (&shown.mark.figure, band_of(shown)) {
            (_, Some(points)) => {
                self.add(Figure::Line(self.places(points), self.length(band) + 2.0 * rim), paint);
            }
            (puzzle::Figure::Shape { fill: Fill::Pale, .. }, _) => {
                self.add(Figure::Line(self.edge(shown), 2.0 * rim), paint);
            }
            _ => {}
        }
    }

    fn trace(&mut self, shown: &Shown, band: f32) {
        self.is_over = shown.mark.is_over;
        let (pen, weight) = Tracing::pen(shown);
        match &shown.mark.figure {
            puzzle::Figure::Line(points, _) | puzzle::Figure::Polygon(points, _)
                if points.is_empty() => {}
            puzzle::Figure::Line(points, stroke) => {
                let places = self.places(points);
                match *stroke {
                    Stroke::Band(_) | Stroke::Rising => {
                        self.add(Figure::Line(places, self.length(band)), Tracing::pale(shown));
                    }
                    Stroke::Thin => self.add(Figure::Line(places, self.width(THIN * weight)), pen),
                    Stroke::Arrow => self.arrow(places, weight, pen),
                    Stroke::Plain(width) | Stroke::Dashed(width) => {
                        let paint = if width >= 13 { Tracing::pale(shown) } else { pen };
                        let width = self.width(f32::from(width.min(Frame::FURTHEST)));
                        match stroke {
                            Stroke::Dashed(_) => self.dashes(&places, width, paint),
                            _ => self.add(Figure::Line(places, width), paint),
                        }
                    }
                }
            }
            puzzle::Figure::Shape { .. } | puzzle::Figure::Polygon(..) => self.shape(shown, None),
            puzzle::Figure::Text { centre, height, turn, text } => {
                self.text(shown, *centre, [*height, *turn], text)
            }
            puzzle::Figure::Greater(cells) => {
                let [from, to] = cells.map(|cell| self.plan.centre(cell));
                let (middle, step) = ((from + to) * 0.5, from.heading(to) * self.length(6.5));
                let wing = step.turned() * 1.9;
                let sign = vec![middle - step + wing, middle + step, middle - step - wing];
                let patch = [sign.as_slice(), &sign[..1]].concat();
                self.add(Figure::Polygon(sign.clone()), PAPER);
                self.add(Figure::Line(patch, self.width(9.0)), PAPER);
                self.add(Figure::Line(sign, self.width(THIN * weight)), pen.fixed());
            }
            puzzle::Figure::Shade(cells) => {
                let hue = shown.mark.hue;
                for cell in *cells {
                    self.add(Figure::Block(self.plan.area(cell)), Paint::Hue(hue, Tone::Faint));
                }
                let width = self.plan.whole(0.06);
                let paint = Paint::Hue(hue, Tone::Lit);
                self.walls(*cells, width / 2, width, paint);
            }
            puzzle::Figure::Border(cells) => {
                self.is_over = true;
                let paint =
                    if shown.mark.hue == Hue::Ink { Paint::FixedRole(Role::Box) } else { pen };
                self.walls(*cells, 0, self.plan.thick(), paint);
            }
            // It is drawn with the true ones.
            puzzle::Figure::Cage(..) => {}
        }
    }

    fn walls(&mut self, cells: CellSet, inset: i32, width: i32, paint: Paint) {
        for side in sides(self.plan, cells, inset) {
            self.add(Figure::Block(side.solid(width)), paint);
        }
    }

    fn dashes(&mut self, places: &[Point], width: f32, paint: Paint) {
        for pair in places.windows(2) {
            let count =
                (pair[0].distance(pair[1]) / (self.length(14.0) + 2.0 * width)).round().max(1.0);
            let at = |share: f32| pair[0] + (pair[1] - pair[0]) * (share / count);
            for dash in (0..count as u16).map(f32::from) {
                self.add(Figure::Line(vec![at(dash + 0.25), at(dash + 0.72)], width), paint);
            }
        }
    }

    /// Puts each band's letter on it, on walls that nothing else has.
    fn name_bands(&mut self) {
        self.is_over = true;
        let mut taken: Vec<puzzle::Point> = Vec::new();
        for shown in self.marks.iter().filter(|shown| shown.mark.is_over) {
            match &shown.mark.figure {
                puzzle::Figure::Shape { centre, .. } | puzzle::Figure::Text { centre, .. } => {
                    taken.push(*centre)
                }
                puzzle::Figure::Greater(cells) => taken.push(puzzle::Point::amid(cells)),
                _ => {}
            }
        }
        let middle = |step: &[puzzle::Point]| puzzle::Point {
            down: step[0].down.midpoint(step[1].down),
            right: step[0].right.midpoint(step[1].right),
        };
        let all_steps =
            self.marks.iter().filter_map(band_of).flat_map(|it| it.windows(2).map(middle));
        let all_steps: Vec<puzzle::Point> = all_steps.collect();
        for shown in self.marks {
            let puzzle::Figure::Line(points, Stroke::Band(letter)) = &shown.mark.figure else {
                continue;
            };
            let steps: Vec<puzzle::Point> = points.windows(2).map(middle).collect();
            for stretch in steps.chunks(steps.len().div_ceil(steps.len().div_ceil(6).max(1)).max(1))
            {
                let free = stretch.iter().enumerate().filter(|(_, it)| !taken.contains(it));
                let best = free.min_by_key(|&(number, step)| {
                    (
                        all_steps.iter().filter(|&it| it == step).count(),
                        number.abs_diff(stretch.len() / 2),
                    )
                });
                let Some((_, &step)) = best else { continue };
                let (place, size) = (self.place(step), self.plan.letter_height());
                taken.push(step);
                self.add(Figure::Line(vec![place], 1.62 * size), Tracing::pale(shown));
                for figure in lettered(&Label::new(&letter.to_string()), size, place, 0) {
                    self.add(figure, Paint::Hue(shown.mark.hue, Tone::Text));
                }
            }
        }
    }
}
