//! A puzzle's marks as figures, whose colours are yet to be chosen.

use super::hues::Tone;
use super::lettering::{arrow_in, lettered};
use super::outline::sides;
use super::palette::Role;
use super::place::{Area, Point};
use super::plan::Plan;
use super::shape::Figure;
use super::sketch::rounded;
use crate::puzzle::{self, CellSet, Fill, Hue, Label, Stroke};
use crate::scene::{Frame, Outline, Shown};

/// Widths, in a mark's units.
const BAND: f32 = 30.0;
const THIN: f32 = 4.0;
/// The rim that parts a band from another that it crosses.
const CASING: f32 = 3.0;
/// Anything narrower is a dot, on which no digit has to stand.
const LEAST_SHAPE: i16 = 45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Paint {
    /// These two suit each cell's ground.
    Hue(Hue, Tone),
    Role(Role),
    /// These are the same on any, for something small that lies across two cells.
    Fixed(Hue, Tone),
    FixedRole(Role),
    /// Of the ink and the paper. A white dot is white and a black one black, in any theme.
    Lightest,
    Darkest,
}

const GROUND: Paint = Paint::Hue(Hue::Paper, Tone::Pale);
const PAPER: Paint = Paint::Fixed(Hue::Paper, Tone::Pale);

pub(super) struct Tracing<'a> {
    plan: Plan,
    marks: &'a [Shown],
    /// Which of the two the next figure goes in.
    is_over: bool,
    pub(super) under: Vec<(Figure, Paint)>,
    pub(super) over: Vec<(Figure, Paint)>,
}

fn band_of(shown: &Shown) -> Option<&[puzzle::Point]> {
    match &shown.mark.figure {
        puzzle::Figure::Line(points, Stroke::Band(_) | Stroke::Rising) => Some(points),
        _ => None,
    }
}

fn is_near(a: puzzle::Point, b: puzzle::Point, reach: u16) -> bool {
    a.down.abs_diff(b.down) <= reach && a.right.abs_diff(b.right) <= reach
}

impl<'a> Tracing<'a> {
    pub(super) fn of(marks: &'a [Shown], plan: Plan) -> Tracing<'a> {
        let mut tracing =
            Tracing { plan, marks, is_over: false, under: Vec::new(), over: Vec::new() };
        let mut clues: Vec<(usize, &[Shown])> = Vec::new();
        for clue in marks.chunk_by(|a, b| a.clue == b.clue && !a.is_backdrop) {
            clues.push((tracing.bands_beneath(&clue[0]), clue));
        }
        // Wide things go under narrow ones, and of equals that which stands out is on top.
        clues.sort_by_key(|&(beneath, clue)| {
            let rank = match clue[0].mark.figure {
                _ if clue[0].is_backdrop => 0,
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
        for shown in marks.iter().filter(|shown| !shown.is_backdrop && !shown.mark.is_over) {
            if let puzzle::Figure::Shape { fill: Fill::Hollow, .. } = shown.mark.figure {
                let is_outshone =
                    |other: &Shown| other.mark == shown.mark && other.emphasis.is_some();
                if shown.emphasis.is_some() || !marks.iter().any(is_outshone) {
                    tracing.is_over = false;
                    tracing.shape(shown, Some(Fill::Open));
                }
            }
        }
        tracing.name_bands();
        tracing
    }

    fn add(&mut self, figure: Figure, paint: Paint) {
        if self.is_over { &mut self.over } else { &mut self.under }.push((figure, paint));
    }

    fn length(&self, units: f32) -> f32 {
        self.plan.share(units / f32::from(puzzle::Point::CELL))
    }

    /// At least a pixel.
    fn width(&self, units: f32) -> f32 {
        self.length(units).max(1.1)
    }

    fn place(&self, point: puzzle::Point) -> Point {
        let far = self.plan.count as i16 * puzzle::Point::CELL + Frame::FURTHEST;
        let [y, x] =
            [point.down, point.right].map(|it| f32::from(it.clamp(-Frame::FURTHEST, far)) - 50.0);
        self.plan.centre(puzzle::Cell::FIRST) + Point::new(self.length(x), self.length(y))
    }

    fn places(&self, points: &[puzzle::Point]) -> Vec<Point> {
        points.iter().map(|&point| self.place(point)).collect()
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

    fn pale(shown: &Shown) -> Paint {
        Paint::Hue(shown.mark.hue, if shown.emphasis.is_some() { Tone::Lit } else { Tone::Pale })
    }

    /// The paint of a thin line, and how many times its usual width it has.
    fn pen(shown: &Shown) -> (Paint, f32) {
        match (shown.emphasis, shown.mark.hue) {
            (None, hue) => (Paint::Hue(hue, Tone::Line), 1.0),
            (Some(Outline::Cursor), hue) if hue != Hue::Ink => (Paint::Hue(hue, Tone::Text), 1.45),
            (Some(outline), _) => (Paint::Role(Role::OutlinedSum(outline)), 1.45),
        }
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
        if shown.is_backdrop || shown.emphasis.is_none() && is_branch() {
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
                self.add(Figure::Polygon(sign.clone()), GROUND);
                self.add(Figure::Line(patch, self.width(9.0)), GROUND);
                self.add(Figure::Line(sign, self.width(THIN * weight)), pen);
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

    fn arrow(&mut self, mut places: Vec<Point>, weight: f32, paint: Paint) {
        places.dedup();
        let [.., before, tip] = places[..] else { return };
        let length: f32 = places.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let back = tip.heading(before) * self.length(15.0).min(0.42 * length);
        let width = self.width(THIN * weight * if length < self.length(50.0) { 0.75 } else { 1.0 });
        let head = vec![tip + back + back.turned() * 0.8, tip, tip + back - back.turned() * 0.8];
        [places, head].into_iter().for_each(|line| self.add(Figure::Line(line, width), paint));
    }

    /// The closed way round a shape or a polygon.
    fn edge(&self, shown: &Shown) -> Vec<Point> {
        match &shown.mark.figure {
            &puzzle::Figure::Shape { centre, extent, is_round, turn, .. } => {
                let [high, wide] = extent.map(|it| self.length(f32::from(it.clamp(0, 1500))) / 2.0);
                let (centre, radius) =
                    (self.place(centre), if is_round { high.min(wide) } else { 0.0 });
                let corners = rounded(centre, Point::new(wide, high), radius, 12);
                let mut edge: Vec<Point> =
                    corners.into_iter().map(|it| it.turned_about(centre, turn)).collect();
                edge.dedup();
                edge
            }
            puzzle::Figure::Polygon(corners, _) => self.places(&[corners, &corners[..1]].concat()),
            _ => Vec::new(),
        }
    }

    fn shape(&mut self, shown: &Shown, instead: Option<Fill>) {
        let (edge, hue) = (self.edge(shown), shown.mark.hue);
        let (fill, narrowest, is_square) = match shown.mark.figure {
            puzzle::Figure::Shape { extent, fill, is_round, .. } => {
                (fill, extent[0].min(extent[1]), !is_round)
            }
            puzzle::Figure::Polygon(_, fill) => {
                let area = Area::around(&edge, 0.0);
                (fill, (area.width().min(area.height()) * 100 / self.plan.cell) as i16, false)
            }
            _ => return,
        };
        let (fill, (pen, weight)) = (instead.unwrap_or(fill), Tracing::pen(shown));
        let is_dot = narrowest < LEAST_SHAPE;
        // What is as small as a dot, or a circle on a corner, lies across cells.
        let is_across = narrowest < 60 && shown.mark.is_over && hue != Hue::Paper;
        let inside = match (fill, hue) {
            (Fill::Open, _) => None,
            (Fill::Hollow, Hue::Ink) if is_dot => Some(Paint::Lightest),
            (Fill::Solid, Hue::Ink) if is_dot => Some(Paint::Darkest),
            (Fill::Solid, _) if is_dot && hue != Hue::Paper => Some(Paint::Fixed(hue, Tone::Line)),
            (Fill::Hollow, _) => Some(if is_across { PAPER } else { GROUND }),
            _ if is_square && narrowest >= 92 => Some(Paint::Hue(hue, Tone::Faint)),
            (Fill::Pale | Fill::Solid, _) => Some(Tracing::pale(shown)),
        };
        if let Some(inside) = inside {
            self.add(Figure::Polygon(edge.clone()), inside);
        }
        let pen = match pen {
            Paint::Hue(hue, tone) if is_across => Paint::Fixed(hue, tone),
            Paint::Role(role) if is_across => Paint::FixedRole(role),
            pen => pen,
        };
        if matches!(fill, Fill::Open | Fill::Hollow) || inside == Some(Paint::Darkest) {
            let width = if narrowest < 60 { 0.62 * THIN * weight * weight } else { THIN * weight };
            self.add(Figure::Line(edge, self.width(width)), pen);
        }
    }

    fn text(
        &mut self,
        shown: &Shown,
        centre: puzzle::Point,
        [height, turn]: [i16; 2],
        text: &Label,
    ) {
        let (place, size) =
            (self.place(centre), self.length(f32::from(height.clamp(4, 200))).round());
        let holder = self.marks.iter().rev().find_map(|it| match it.mark.figure {
            puzzle::Figure::Shape { centre: at, extent, fill, .. } if fill != Fill::Open => {
                let narrowest = extent[0].min(extent[1]);
                let holds =
                    is_near(at, centre, narrowest.unsigned_abs() / 2) && it.mark.hue != Hue::Paper;
                holds.then_some((narrowest, fill, it.mark.hue))
            }
            _ => None,
        });
        let is_on_line = [centre.down, centre.right].iter().any(|it| it % puzzle::Point::CELL == 0);
        let paint = match (holder, Tracing::pen(shown).0, shown.mark.hue) {
            (Some((..LEAST_SHAPE, Fill::Hollow, Hue::Ink)), ..) => Paint::Darkest,
            (Some((..LEAST_SHAPE, Fill::Solid, Hue::Ink)), ..) => Paint::Lightest,
            (Some((..LEAST_SHAPE, Fill::Solid, _)), ..) => PAPER,
            (Some(_), _, Hue::Paper) => Paint::Hue(Hue::Ink, Tone::Text),
            (Some((..60, ..)), Paint::Role(role), _) => Paint::FixedRole(role),
            (Some((..60, ..)), _, hue) => Paint::Fixed(hue, Tone::Text),
            (_, Paint::Role(role), _) => Paint::Role(role),
            // Large letters in a cell lie behind its digit.
            (_, _, hue @ Hue::Own(_)) if height > 35 => Paint::Hue(hue, Tone::Line),
            (_, _, hue) => Paint::Hue(hue, Tone::Text),
        };
        if is_on_line && holder.is_none() && text.lines().next().is_some() {
            let reach = Point::new(0.55, 0.72) * size;
            self.add(Figure::Polygon(rounded(place, reach, 0.3 * size, 3)), GROUND);
        }
        if let Some(step) = arrow_in(text) {
            let ends = [place - step * size * 0.6, place + step * size * 0.6];
            return self.arrow(ends.map(|it| it.turned_about(place, turn)).into(), 1.0, paint);
        }
        lettered(text, size, place, turn).into_iter().for_each(|figure| self.add(figure, paint));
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
                let (place, size) =
                    (self.place(step), self.plan.sign_height() + self.length(2.0).round());
                taken.push(step);
                self.add(Figure::Line(vec![place], 1.62 * size), Tracing::pale(shown));
                for figure in lettered(&Label::new(&letter.to_string()), size, place, 0) {
                    self.add(figure, Paint::Hue(shown.mark.hue, Tone::Text));
                }
            }
        }
    }
}
