//! Points and rectangles. Lengths are in pixels, from the top left corner.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Point {
    pub(crate) const fn new(x: f32, y: f32) -> Point {
        Point { x, y }
    }

    pub(super) fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub(super) fn distance(self, other: Point) -> f32 {
        (self - other).dot(self - other).sqrt()
    }

    /// A step of one pixel towards the other.
    pub(super) fn heading(self, other: Point) -> Point {
        (other - self) * self.distance(other).max(f32::EPSILON).recip()
    }

    /// The same step, turned a quarter to the right.
    pub(super) fn turned(self) -> Point {
        Point::new(-self.y, self.x)
    }

    /// So many degrees clockwise.
    pub(super) fn turned_about(self, centre: Point, degrees: i16) -> Point {
        let (sine, cosine) = f32::from(degrees).to_radians().sin_cos();
        centre + (self - centre) * cosine + (self - centre).turned() * sine
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}

/// A rectangle of whole pixels. Its right and bottom are just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Area {
    pub(crate) left: i32,
    pub(crate) top: i32,
    pub(crate) right: i32,
    pub(crate) bottom: i32,
}

impl Area {
    pub(crate) const fn new(left: i32, top: i32, width: i32, height: i32) -> Area {
        Area { left, top, right: left + width, bottom: top + height }
    }

    /// The pixels within `reach` of the points' own rectangle.
    pub(super) fn around(points: &[Point], reach: f32) -> Area {
        let span = |of: fn(&Point) -> f32| {
            let least = points.iter().map(of).fold(f32::MAX, f32::min);
            let most = points.iter().map(of).fold(least, f32::max);
            ((least - reach).floor() as i32, (most + reach).ceil() as i32)
        };
        let ((left, right), (top, bottom)) = (span(|point| point.x), span(|point| point.y));
        Area { left, top, right, bottom }
    }

    pub(crate) const fn width(self) -> i32 {
        self.right - self.left
    }

    pub(crate) const fn height(self) -> i32 {
        self.bottom - self.top
    }

    /// `None` if they share no pixel.
    #[inline]
    pub(crate) fn within(self, other: Area) -> Option<Area> {
        let (left, right) = (self.left.max(other.left), self.right.min(other.right));
        let (top, bottom) = (self.top.max(other.top), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Area { left, top, right, bottom })
    }
}
