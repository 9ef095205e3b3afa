//! A chain's links: solid if strong and dashed if weak, each curved round what it would hide.

use super::marks::Notes;
use super::obstacles::{Obstacle, Obstacles};
use super::palette::Role;
use super::place::{Area, Point};
use super::shape::Figure;
use super::sketch::{Sketch, rounded};
use crate::puzzle::CandidateSet;
use crate::scene::Arrow;

/// How far each end of a link is tried to one side, as a share of the furthest.
const BENDS: [f32; 7] = [0.0, 0.25, -0.25, 0.55, -0.55, 1.0, -1.0];

/// A chain's node: its candidates' places, and how far their chips reach.
struct Node {
    centres: Vec<Point>,
    radius: f32,
}

impl Sketch<'_> {
    pub(super) fn draw_arrows(&mut self, obstacles: &mut Obstacles) {
        for arrow in &self.scene.arrows {
            let (from, to) = (self.node(&arrow.from), self.node(&arrow.to));
            [&from, &to].into_iter().for_each(|node| self.draw_group(node));
            let Some(way) = self.route(&from, &to, obstacles) else { continue };
            self.draw_arrow(arrow, &way);
            // Later links keep off this one, though they may cross it.
            for &centre in &way {
                obstacles.add(Obstacle { centre, radius: self.plan.share(0.06), weight: 0.5 });
            }
        }
    }

    fn node(&self, candidates: &CandidateSet) -> Node {
        let notes = |cell| Notes::of(self.scene, self.plan, cell);
        Node {
            centres: candidates.iter().map(|it| notes(it.cell).centre(it.digit)).collect(),
            radius: candidates.cells().first().map_or(0.0, |cell| notes(cell).radius()),
        }
    }

    /// The least harmful of the curves between the two nearest members, from chip to chip.
    fn route(&self, from: &Node, to: &Node, among: &Obstacles) -> Option<Vec<Point>> {
        let pairs = from.centres.iter().flat_map(|&a| to.centres.iter().map(move |&b| (a, b)));
        let (start, end) = pairs.min_by(|a, b| a.0.distance(a.1).total_cmp(&b.0.distance(b.1)))?;
        let (plan, length) = (self.plan, start.distance(end));
        let furthest = start.heading(end).turned() * (plan.share(0.55) + 0.16 * length);
        let steps = (length / plan.share(0.08)).clamp(24.0, 96.0) as usize;
        // Between neighbours it has to swing wide to be seen at all.
        let lead = 0.25 - (plan.share(0.45) - length).max(0.0) / length.max(1.0);
        let curve = |[first, second]: [f32; 2]| {
            let pulls = [(lead, first), (1.0 - lead, second)]
                .map(|(along, bend)| start + (end - start) * along + furthest * bend);
            let points = (0..=steps).map(|step| {
                let (t, u) = (step as f32 / steps as f32, 1.0 - step as f32 / steps as f32);
                let pulled = (pulls[0] * u + pulls[1] * t) * (3.0 * u * t);
                start * (u * u * u) + pulled + end * (t * t * t)
            });
            let mut points: Vec<Point> = points.collect();
            cut_back(&mut points, end, to.radius + 1.0);
            points.reverse();
            cut_back(&mut points, start, from.radius);
            points.reverse();
            points
        };
        let harm_at = |point| among.harm_at(point, &[start, end]).unwrap_or(20.0);
        let cost = |[first, second]: [f32; 2], way: &[Point]| {
            let parts = way.windows(2).map(|pair| (pair[0].distance(pair[1]), harm_at(pair[1])));
            let (shown, harm) = parts.fold((0.0, 0.0), |(shown, harm), (length, weight)| {
                (shown + length, harm + length * weight)
            });
            // Between neighbours a straight link would be all head. And an arc is easier to
            // follow than an S.
            let too_short = (plan.share(0.42) - shown).max(0.0);
            let winding = 0.12 * (first.abs() + second.abs()) + 0.3 * (first - second).abs();
            harm + 0.3 * shown + 12.0 * too_short + plan.share(winding)
        };
        let bends = BENDS.into_iter().flat_map(|first| BENDS.map(|second| [first, second]));
        let ways = bends.map(|bends| (bends, curve(bends))).filter(|(_, way)| way.len() > 1);
        let costed = ways.map(|(bends, way)| (cost(bends, &way), way));
        costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, way)| way)
    }

    /// A loop round the members of a group.
    fn draw_group(&mut self, node: &Node) {
        if node.centres.len() > 1 {
            let around = Area::around(&node.centres, node.radius + self.plan.share(0.03));
            let reach = Point::new(around.width() as f32, around.height() as f32) * 0.5;
            let centre = Point::new(around.left as f32, around.top as f32) + reach;
            let colour = self.plain_ink(Role::Arrow).colour;
            self.line(rounded(centre, reach, node.radius, 6), self.plan.thin() as f32, colour);
        }
    }

    fn draw_arrow(&mut self, arrow: &Arrow, way: &[Point]) {
        let (plan, colour) = (self.plan, self.plain_ink(Role::Arrow).colour);
        let (width, head) = (0.8 + plan.share(0.022), 3.0 + plan.share(0.1));
        let (tip, mut shaft) = (way[way.len() - 1], way.to_vec());
        cut_back(&mut shaft, tip, 0.8 * head);
        let back = tip.heading(shaft.last().copied().unwrap_or(way[0])) * head;
        let barb = back.turned() * 0.45;
        self.drawing.add(Figure::Polygon(vec![tip, tip + back + barb, tip + back - barb]), colour);
        if arrow.is_strong {
            return self.line(shaft, width, colour);
        }
        while let Some(&start) = shaft.last().filter(|_| shaft.len() > 1) {
            let before = shaft.clone();
            cut_back(&mut shaft, start, 1.8 * width);
            let passed = before.into_iter().skip(shaft.len().saturating_sub(1));
            let dash: Vec<Point> = shaft.last().copied().into_iter().chain(passed).collect();
            self.line(dash, 0.85 * width, colour);
            if let Some(&end) = shaft.last() {
                cut_back(&mut shaft, end, 2.6 * width);
            }
        }
    }
}

/// Shortens the line until its end is so far from the centre. Nothing is left if none of it is.
fn cut_back(points: &mut Vec<Point>, centre: Point, distance: f32) {
    let mut dropped = None;
    while let Some(point) = points.pop_if(|point| point.distance(centre) < distance) {
        dropped = Some(point);
    }
    if let Some((inside, &outside)) = dropped.zip(points.last()) {
        let [near, far] = [inside, outside].map(|point| point.distance(centre));
        points.push(inside + (outside - inside) * ((distance - near) / (far - near)));
    }
}
