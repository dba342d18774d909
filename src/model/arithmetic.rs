//! Works out a sum as a teacher types it, such as `12 : 4 =` or `3 + _ = 7`.

use num_integer::Integer;

const BLANKS: &str = "?_□☐▢◻⬜…？؟";
const TAKE_AWAY: &str = "-−–";
const TIMES: &str = "×xX*·";
const SHARE: &str = "÷/:";
/// The zero of each set of digits that is read.
const ZEROS: [char; 5] = ['0', '٠', '۰', '०', '０'];

/// Brackets are read by recursion, so there must be a limit.
const LONGEST: usize = 400;

/// A numerator and a denominator. They are never reduced on the way, so that each stays linear in the blank.
type Ratio = (i128, i128);

/// Whether some text is nothing but figures, with a sign between two of them. A time and a fraction are not sums.
pub fn is_sum(text: &str) -> bool {
    let is_sign = |c: char| ["+=<>", TAKE_AWAY, TIMES, SHARE].iter().any(|signs| signs.contains(c));
    let belongs = |c: char| c.is_numeric() || c.is_whitespace() || is_sign(c) || is_blank(c) || ".,()".contains(c);
    let after_number = text.trim_start_matches(|c: char| !c.is_numeric() && !is_blank(c));
    let is_time_or_fraction = text.chars().all(|c| c.is_numeric() || "/:".contains(c));
    text.chars().all(belongs)
        && text.contains(char::is_numeric)
        && after_number.contains(is_sign)
        && !is_time_or_fraction
}

/// What belongs in a sum's blank, or after it, written as the sum's own numbers are.
pub fn solve(text: &str) -> Option<String> {
    let latin: String = text.chars().map(|c| digit(c).map_or(c, |(_, value)| char::from(b'0' + value))).collect();
    let latin = latin.replace("...", "…");
    let (left, right) = latin.split_once('=').unwrap_or((&latin, ""));
    let right = if right.trim().is_empty() { "?" } else { right };
    let blanks = [left, right].map(|side| side.split(|c| !is_blank(c)).filter(|run| !run.is_empty()).count());
    if !is_sum(text) || text.len() > LONGEST || blanks[0] + blanks[1] != 1 || has_times_of_day(left) {
        return None;
    }
    let sides = |blank: Ratio| Some([value_of(left, blank)?, value_of(right, blank)?]);
    let gap = |blank: Ratio| sides(blank).and_then(|[left, right]| combine(left, '-', right)).map(|gap| gap.0);
    let (at_zero, at_one) = (gap((0, 1))?, gap((1, 1))?);
    let answer = (at_zero, at_zero.checked_sub(at_one)?);
    if answer.1 == 0 || sides(answer)?.iter().any(|side| side.1 == 0) {
        return None;
    }
    let zero = text.chars().find_map(digit)?.0;
    let own_digit = |c: char| c.to_digit(10).and_then(|value| char::from_u32(zero as u32 + value)).unwrap_or(c);
    Some(written(answer, &latin)?.chars().map(own_digit).collect())
}

/// "4 x 3 = 12" as its question, "4 x 3 =", and the answer that it gives.
pub fn with_its_answer(text: &str) -> Option<(&str, &str)> {
    let (question, answer) = text.split_at(text.find('=')? + 1);
    let answer = answer.trim();
    let is_number = answer.contains(char::is_numeric) && !is_sum(answer) && is_sum(text);
    (is_number && is_sum(question.trim_end_matches('=')) && !text.contains(is_blank)).then_some((question, answer))
}

/// Whether a question that can be worked out comes to something other than the answer given.
pub fn is_wrong(question: &str, answer: &str) -> bool {
    solve(&format!("{question} {answer} + ?")).is_some_and(|gap| !gap.chars().all(|c| ZEROS.contains(&c)))
}

fn is_blank(letter: char) -> bool {
    BLANKS.contains(letter)
}

/// The zero of a digit's set, and its value.
fn digit(letter: char) -> Option<(char, u8)> {
    let value = |zero: char| (letter as u32).checked_sub(zero as u32).filter(|&value| value < 10);
    ZEROS.into_iter().find_map(|zero| Some((zero, value(zero)? as u8)))
}

/// In "3:30 + 15" the colon does not divide.
fn has_times_of_day(side: &str) -> bool {
    let is_time =
        |word: &str| word.split_once(':').is_some_and(|(hour, minutes)| !hour.is_empty() && minutes.len() == 2);
    let words = Vec::from_iter(side.split(|c: char| !c.is_ascii_digit() && c != ':').filter(|word| !word.is_empty()));
    words.len() > 1 && words.into_iter().any(is_time)
}

/// Only a sum of fractions comes to a fraction, and one of decimals to a decimal. `7 ÷ 2` may want "3 r 1".
fn written((top, bottom): Ratio, sum: &str) -> Option<String> {
    let sign = if top != 0 && (top < 0) != (bottom < 0) { "−" } else { "" };
    let (top, bottom) = (top.checked_abs()?, bottom.checked_abs()?);
    let (top, bottom) = (top / top.gcd(&bottom), bottom / top.gcd(&bottom));
    let numbers = || sum.split(|c: char| !c.is_ascii_digit() && !".,/".contains(c));
    if bottom == 1 {
        return Some(format!("{sign}{top}"));
    }
    if numbers().any(|number| number.len() > 1 && number.contains('/')) {
        return Some(format!("{sign}{top}/{bottom}"));
    }
    let point = numbers().find_map(decimal_point)?;
    let (places, scale) =
        (1..=6).map(|places| (places, 10i128.pow(places as u32))).find(|(_, scale)| scale % bottom == 0)?;
    Some(format!("{sign}{}{point}{:0places$}", top / bottom, top % bottom * (scale / bottom)))
}

/// A comma before three digits marks thousands, and any other is a decimal point.
fn decimal_point(number: &str) -> Option<char> {
    let is_thousands = !number.starts_with('0') && number.split(',').skip(1).all(|group| group.len() == 3);
    if number.contains('.') { Some('.') } else { (number.contains(',') && !is_thousands).then_some(',') }
}

fn combine((a, b): Ratio, sign: char, (c, d): Ratio) -> Option<Ratio> {
    Some(match sign {
        '+' => (a.checked_mul(d)?.checked_add(c.checked_mul(b)?)?, b.checked_mul(d)?),
        _ if TAKE_AWAY.contains(sign) => combine((a, b), '+', (c.checked_neg()?, d))?,
        _ if TIMES.contains(sign) => (a.checked_mul(c)?, b.checked_mul(d)?),
        _ => combine((a, b), '×', (d, c))?,
    })
}

fn value_of(side: &str, blank: Ratio) -> Option<Ratio> {
    let mut reader = Reader { rest: side, blank };
    reader.terms().filter(|_| reader.rest.trim().is_empty())
}

struct Reader<'a> {
    rest: &'a str,
    blank: Ratio,
}

impl Reader<'_> {
    fn take(&mut self, signs: &[&str]) -> Option<char> {
        let rest = self.rest.trim_start();
        let sign = rest.chars().next().filter(|&next| signs.iter().any(|signs| signs.contains(next)))?;
        self.rest = &rest[sign.len_utf8()..];
        Some(sign)
    }

    fn series(&mut self, signs: [&str; 2], part: fn(&mut Self) -> Option<Ratio>) -> Option<Ratio> {
        let mut value = part(self)?;
        while let Some(sign) = self.take(&signs) {
            value = combine(value, sign, part(self)?)?;
        }
        Some(value)
    }

    fn terms(&mut self) -> Option<Ratio> {
        self.series(["+", TAKE_AWAY], |reader| reader.series([TIMES, SHARE], Self::factor))
    }

    fn factor(&mut self) -> Option<Ratio> {
        match self.take(&["(+", TAKE_AWAY, BLANKS]) {
            Some('(') => self.terms().filter(|_| self.take(&[")"]).is_some()),
            Some(blank) if is_blank(blank) => {
                self.rest = self.rest.trim_start_matches(is_blank);
                Some(self.blank)
            }
            Some(sign) => combine((0, 1), sign, self.factor()?),
            None => self.fraction(),
        }
    }

    /// With no spaces, `1/2` is one number.
    fn fraction(&mut self) -> Option<Ratio> {
        let top = self.number()?;
        let Some(rest) = self.rest.strip_prefix('/').filter(|rest| rest.starts_with(char::is_numeric)) else {
            return Some(top);
        };
        self.rest = rest;
        combine(top, '/', self.number()?)
    }

    fn number(&mut self) -> Option<Ratio> {
        let start = self.rest.trim_start();
        self.rest = start.trim_start_matches(|c: char| c.is_ascii_digit() || ".,".contains(c));
        let number = &start[..start.len() - self.rest.len()];
        let (whole, decimals) =
            decimal_point(number).and_then(|point| number.split_once(point)).unwrap_or((number, ""));
        // 05 is part of a date, and 1.000 is a thousand in half the world.
        let is_date = whole.len() > 1 && whole.starts_with('0');
        let may_be_thousands = decimals.len() == 3 && decimals.ends_with('0') && !whole.starts_with('0');
        if is_date || may_be_thousands || decimal_point(whole).is_some() {
            return None;
        }
        Some(((whole.replace(',', "") + decimals).parse().ok()?, 10i128.checked_pow(decimals.len() as u32)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_are_worked_out_as_they_are_typed() {
        let cases = "12 + 7 =→19|9-4→5|3 x 4 = ?→12|12 ÷ 4 = __→3|12 : 4 =→3|12:4=→3|3 + _ = 7→4|3 + ? = 10→7|2 + 3 + 4→9|\
            1,000 + 200→1200|3 - 5→−2|2 + 3 × 4→14|(2 + 3) × 4→20|□ − 2 = 5→7|12 ÷ ? = 4→3|10 = 6 + ...→4|-3 + 5→2|\
            0,5 + 1→1,5|0.1 + 0.2→0.3|1.5 - 1.55→−0.05|1/2 + 1/4→3/4|1/2 ÷ 1/4→2|٣ + ٤→٧|5 − 5→0";
        for (sum, answer) in cases.split('|').filter_map(|case| case.split_once('→')) {
            assert_eq!(solve(sum).as_deref(), Some(answer), "{sum}");
        }
    }

    #[test]
    fn nothing_doubtful_is_worked_out() {
        let huge = "99999999999999999999 × 99999999999999999999";
        let sums =
            "7 ÷ 2|1 ÷ 0|0 × ? = 0|0 ÷ ? = 4|? + ? = 10|3 + 4 = 7|3:30 + 15|2024-01-05|1.000 + 200|3 < 5|3 +|(3 + 4";
        for sum in sums.split('|').chain([huge]) {
            assert!(is_sum(sum) && solve(sum).is_none(), "{sum}");
        }
        for other in ["3/4", "3:30", "12", "-3", "x", "2 cats + 1", "1,000", "cat"] {
            assert!(!is_sum(other) && solve(other).is_none(), "{other}");
        }
    }

    #[test]
    fn a_finished_sum_gives_up_its_answer() {
        assert_eq!(with_its_answer("4 x 3 = 12"), Some(("4 x 3 =", "12")));
        assert_eq!(["3 + _ = 7", "4 x 3 =", "7 = 3 + 4", "7 = 7", "a = 1"].map(with_its_answer), [None; 5]);
        assert_eq!(["12", "13"].map(|answer| is_wrong("4 x 3 =", answer)), [false, true]);
    }
}
