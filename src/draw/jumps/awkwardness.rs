//! What is wrong with a route's own shape, as a cost. The weights were set by eye; lengths are in squares' sides.

use kurbo::Vec2;

use super::route::{Landing, Passage, Route};
use crate::draw::art::{Disc, Gait};
use crate::model::Kind;
use crate::scene::geometry::length;

// The ends.
const END_ASTRAY: f64 = 30.0;
const FOOT_OFF_ITS_SEAT: f64 = 3.0;
const HEAD_OFF_ITS_SEAT: f64 = 1.5;
// Each radian of a bend that is too tight.
const TIGHT_BEND: f64 = 4.0;
const KINK: f64 = 25.0;
const KINK_RADIUS: f64 = 0.16;
// What is straight, for any bend and for a sharp one.
const BENT_LADDER: [f64; 2] = [2.5, 16.0];
const BENT_FLIGHT: [f64; 2] = [0.0, 1.5];
const SETS_OFF_THE_WRONG_WAY: f64 = 6.0;
const STUBBY_LADDER: f64 = 3.0;
// What wriggles.
const BODY_OVER_HEAD: f64 = 60.0;
const STIFF_SNAKE: f64 = 1.6;
const STUBBY_SNAKE: f64 = 5.0;
const STRAGGLING_SNAKE: f64 = 2.0;
// A slide.
const UPHILL: f64 = 22.0;
const WINDING_SLIDE: f64 = 0.25;
const FOOT_ABOVE_TOP: f64 = 30.0;

fn excess(amount: f64) -> f64 {
    amount.max(0.0)
}

pub fn of_ends(route: &Route) -> f64 {
    let Passage { from, to, .. } = &route.passage;
    // On a stone only the tip need be inside, as the lane beside it is no other square.
    let astray = |discs: &[Disc], landing: &Landing| -> f64 {
        discs.iter().take(if landing.is_round { 1 } else { discs.len() }).map(|&disc| landing.overhang(disc)).sum()
    };
    END_ASTRAY * (astray(&route.head, from) + astray(&route.foot, to))
        + FOOT_OFF_ITS_SEAT * (route.foot[0].centre - to.seat).hypot2()
        + HEAD_OFF_ITS_SEAT * (route.head[0].centre - from.seat).hypot2()
}

/// Kinks, a stiff snake, a bent ladder, a slide that climbs.
pub fn of_body(route: &Route) -> f64 {
    let (Passage { figure, jump, .. }, spine) = (&route.passage, &route.spine);
    let whole = spine.length();
    let tightest = if figure.gait == Gait::Wriggling { (0.2 + 0.035 * whole).min(0.34) } else { 0.27 };
    let [any_bend, sharp_bend] = match figure.gait {
        Gait::Stiff => BENT_LADDER,
        Gait::Flying => BENT_FLIGHT,
        Gait::Wriggling | Gait::Sliding => [0.0; 2],
    };
    let mut cost = 0.0;
    // The radians turned each way.
    let (mut left, mut right) = (0.0, 0.0);
    let mut before = None::<(Vec2, f64)>;
    for (points, distances) in spine.points.windows(2).zip(spine.distances.windows(2)) {
        let step = (distances[1] - distances[0]).max(1e-6);
        let way = (points[1] - points[0]) / step;
        if let Some((was, last_step)) = before.replace((way, step)) {
            let step = 0.5 * (step + last_step);
            let turn = was.cross(way);
            let angle = if was.dot(way) < 0.0 { 2.0 } else { turn.abs() };
            // Few bends are tight, and a kink is tighter still.
            if angle * tightest > step {
                cost += TIGHT_BEND * (angle - step / tightest) + KINK * excess(angle - step / KINK_RADIUS);
            }
            if sharp_bend > 0.0 {
                cost += any_bend * angle + sharp_bend * angle * angle / step;
            }
            *(if turn < 0.0 { &mut left } else { &mut right }) += angle.min(2.6 * step);
        }
        if figure.gait == Gait::Sliding && distances[0] > 0.2 && distances[1] < whole - 0.4 {
            cost += UPHILL * step * excess(0.15 - way.y);
        }
        if !figure.is_straight() && distances[1] > 0.55 && distances[1] < 2.0 {
            for &Disc { centre, radius } in &route.head {
                let (offset, room) = (points[1] - centre, radius + 0.15);
                if offset.hypot2() < room * room {
                    cost += BODY_OVER_HEAD * step * (room - length(offset));
                }
            }
        }
    }
    let distance = route.passage.distance();
    cost + match figure.gait {
        Gait::Wriggling => {
            let wiggle = 0.8 * whole.min(distance + 0.8);
            STIFF_SNAKE * (excess(wiggle - left) + excess(wiggle - right))
                + STUBBY_SNAKE * excess(1.7 - whole)
                + STRAGGLING_SNAKE * excess(whole - 1.25 * distance - 0.7)
        }
        Gait::Sliding => {
            WINDING_SLIDE * (left + right) + FOOT_ABOVE_TOP * excess(spine.points[0].y + 0.25 - route.foot[0].centre.y)
        }
        Gait::Stiff | Gait::Flying => {
            let down = if jump.kind == Kind::Ladder { -1.0 } else { 1.0 };
            SETS_OFF_THE_WRONG_WAY * excess(0.25 - down * spine.direction(0.1).y) + STUBBY_LADDER * excess(1.1 - whole)
        }
    }
}
