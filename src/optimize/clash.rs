//! Whether two jumps get in each other's way on the page. A search asks this more than anything else, so it
//! is written without branches, and asked of many jumps at once.

use pulp::{Arch, Scalar, Simd, WithSimd};

/// A square's centre. On a zigzag, every sum below is exact.
type Point<Number> = (Number, Number);

/// A jump as it lies on the page, or a vector of them.
#[derive(Debug, Clone, Copy)]
pub struct Segment<Number = f32> {
    pub start: Number,
    pub from: Point<Number>,
    pub to: Point<Number>,
}

impl Segment {
    /// Whether they start on consecutive squares, cross, or have an end within 0.7 of the other.
    #[inline(always)]
    pub fn clashes(self, other: Self) -> bool {
        clashes(Scalar, self, other)
    }

    /// Whether it passes within 0.7 of a point, between its ends.
    pub fn is_near(self, point: Point<f32>) -> bool {
        side(Scalar, self, point).1
    }

    #[inline(always)]
    fn in_every_lane<S: Simd>(self, simd: S) -> Segment<S::f32s> {
        let Self { start, from, to } = self;
        let from = (simd.splat_f32s(from.0), simd.splat_f32s(from.1));
        Segment { start: simd.splat_f32s(start), from, to: (simd.splat_f32s(to.0), simd.splat_f32s(to.1)) }
    }
}

/// The vectors are explicit, because the build for a browser favours size and would make none by itself.
#[inline(always)]
fn clashes<S: Simd>(simd: S, one: Segment<S::f32s>, other: Segment<S::f32s>) -> S::m32s {
    let (straddles, grazes) = meets(simd, one, other);
    let (is_straddled, is_grazed) = meets(simd, other, one);
    let apart = simd.abs_f32s(simd.sub_f32s(one.start, other.start));
    let crowds =
        simd.or_m32s(simd.less_than_or_equal_f32s(apart, simd.splat_f32s(1.0)), simd.or_m32s(grazes, is_grazed));
    simd.or_m32s(crowds, simd.and_m32s(straddles, is_straddled))
}

/// Whether the other's ends are on opposite sides of a segment, and whether one is too near.
#[inline(always)]
fn meets<S: Simd>(simd: S, segment: Segment<S::f32s>, other: Segment<S::f32s>) -> (S::m32s, S::m32s) {
    let (one, one_is_near) = side(simd, segment, other.from);
    let (two, two_is_near) = side(simd, segment, other.to);
    (simd.less_than_f32s(simd.mul_f32s(one, two), simd.splat_f32s(0.0)), simd.or_m32s(one_is_near, two_is_near))
}

/// How far a point is to one side, times the segment's length, and whether it is too near.
#[inline(always)]
fn side<S: Simd>(simd: S, Segment { from, to, .. }: Segment<S::f32s>, point: Point<S::f32s>) -> (S::f32s, S::m32s) {
    let way = (simd.sub_f32s(to.0, from.0), simd.sub_f32s(to.1, from.1));
    let offset = (simd.sub_f32s(point.0, from.0), simd.sub_f32s(point.1, from.1));
    let along = simd.add_f32s(simd.mul_f32s(way.0, offset.0), simd.mul_f32s(way.1, offset.1));
    let aside = simd.sub_f32s(simd.mul_f32s(way.0, offset.1), simd.mul_f32s(way.1, offset.0));
    let length = simd.add_f32s(simd.mul_f32s(way.0, way.0), simd.mul_f32s(way.1, way.1));
    // Beyond either end, any other centre is a whole square away.
    let is_between = simd.and_m32s(
        simd.greater_than_or_equal_f32s(along, simd.splat_f32s(0.0)),
        simd.less_than_or_equal_f32s(along, length),
    );
    let squared = simd.mul_f32s(simd.mul_f32s(simd.splat_f32s(100.0), aside), aside);
    (aside, simd.and_m32s(is_between, simd.less_than_f32s(squared, simd.mul_f32s(simd.splat_f32s(49.0), length))))
}

/// The segments in the widest vector.
const LANES: usize = 16;

/// The segments of a layout, field by field.
#[derive(Default)]
pub struct Segments {
    arch: Arch,
    count: usize,
    /// The last field is each segment's index.
    blocks: Vec<[[f32; LANES]; 6]>,
}

impl Segments {
    pub fn set(&mut self, segments: impl ExactSizeIterator<Item = Segment>) {
        self.count = segments.len();
        self.blocks.clear();
        // Spare lanes compare false with everything.
        self.blocks.resize(self.count.div_ceil(LANES), [[f32::NAN; LANES]; 6]);
        for (index, Segment { start, from, to }) in segments.enumerate() {
            let values = [start, from.0, from.1, to.0, to.1, index as f32];
            self.blocks[index / LANES].iter_mut().zip(values).for_each(|(field, value)| field[index % LANES] = value);
        }
    }

    /// How many segments clash with this one, but for the two at `ignored`; and if only one does, which.
    pub fn in_the_way(&self, segment: Segment, ignored: [usize; 2]) -> (usize, usize) {
        self.arch.dispatch(Vectorised(self, segment, ignored))
    }
}

struct Vectorised<'a>(&'a Segments, Segment, [usize; 2]);

impl WithSimd for Vectorised<'_> {
    type Output = (usize, usize);

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> (usize, usize) {
        let Self(segments, segment, [one, other]) = self;
        let segment = segment.in_every_lane(simd);
        let (one, other) = (simd.splat_f32s(one as f32), simd.splat_f32s(other as f32));
        let (mut count, mut indices) = (simd.splat_f32s(0.0), simd.splat_f32s(0.0));
        for first in (0..segments.count.div_ceil(S::F32_LANES)).map(|step| step * S::F32_LANES) {
            let block = &segments.blocks[first / LANES];
            let field = |field: usize| S::as_simd_f32s(&block[field]).0[first % LANES / S::F32_LANES];
            let placed = Segment { start: field(0), from: (field(1), field(2)), to: (field(3), field(4)) };
            let index = field(5);
            let is_ignored = simd.or_m32s(simd.equal_f32s(index, one), simd.equal_f32s(index, other));
            let counts = simd.and_m32s(clashes(simd, segment, placed), simd.not_m32s(is_ignored));
            count = simd.select_f32s(counts, simd.add_f32s(count, simd.splat_f32s(1.0)), count);
            indices = simd.select_f32s(counts, simd.add_f32s(indices, index), indices);
        }
        (simd.reduce_sum_f32s(count) as usize, simd.reduce_sum_f32s(indices) as usize)
    }
}
