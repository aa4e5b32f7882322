//! Lengths of time as code writes them: `subDays(now, 30)`, `timedelta(days=30)`, `'-24 months'`, `30 * 86400`.

use super::options;
use super::values::{Values, Written};
use crate::catalogue::signs::lists;
use crate::evidence::Period;
use crate::extract::chain::links;
use crate::model::{Days, Name};
use crate::syntax::{Call, Entry, Expr, ExprKind};
use crate::{prose, words};

const DAY: f64 = Days::SECONDS as f64;
/// With their length in seconds, longest first.
const UNITS: [Unit; 6] = [
    ("year", 365.0 * DAY),
    ("month", 30.0 * DAY),
    ("week", 7.0 * DAY),
    ("day", DAY),
    ("hour", 3600.0),
    ("minute", 60.0),
];
/// Constants may refer to each other in a circle.
const MOST_STEPS: usize = 32;

type Unit = (&'static str, f64);

/// The periods that this expression itself states, or the sum of those that it takes away in turn.
pub fn stated<'m>(written: Written<'m>, values: &Values<'_, 'm>) -> Vec<Period> {
    let amount = |expr| number(written.at(expr), values);
    match &written.expr.kind {
        ExprKind::Str(text) => in_text(text),
        // `"-{$days} days"`.
        ExprKind::Text(parts) => {
            let stated = |pair: &'m [Expr]| {
                let [hole, after] = pair else { return None };
                let named = unit(words::split(&after.as_str()?).first()?)?;
                period(amount(hole)?, named)
            };
            parts.windows(2).filter_map(stated).collect()
        }
        ExprKind::Call(call) => {
            if let Some(configured) = configured(written, values) {
                return in_text(&configured);
            }
            let own = of_call(written, call, values);
            // `now()->subYear()->subMonths(6)`.
            let before = || links(written.expr).next()?.object.and_then(|it| stated(written.at(it), values).pop());
            Vec::from_iter(own.map(|own| sum(before(), own)))
        }
        ExprKind::Test(operator, _) if operator == "*" || operator == "/" => Vec::from_iter(of_ticks(written, values)),
        ExprKind::Test(operator, sides) if operator.starts_with('>') => {
            let [age, limit] = &sides[..] else { return Vec::new() };
            Vec::from_iter(unit_of_age(written.at(age), values).and_then(|named| period(amount(limit)?, named)))
        }
        ExprKind::Test(operator, operands) if operator == "-" => {
            let Some((from, taken)) = operands.split_first() else { return Vec::new() };
            let part = from.last_name().and_then(|name| Some(name.strip_prefix("get")?.replace("Date", "Day")));
            let named = part.and_then(|part| words::split(&part).iter().find_map(|word| unit(word)));
            let one = |taken: &'m Expr| {
                let own = match named {
                    Some(named) => amount(taken).and_then(|amount| period(amount, named)),
                    None => of_ticks(written.at(taken), values),
                };
                own.or_else(|| of_call(written.at(taken), taken.as_call()?, values))
            };
            let Some(all) = taken.iter().map(one).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty()) else {
                return Vec::new();
            };
            let before = stated(written.at(from), values).pop();
            Vec::from_iter(all.into_iter().fold(before, |before, own| Some(sum(before, own))))
        }
        _ => Vec::new(),
    }
}

/// What the time since a moment is counted in: `now.diff(then, 'hours')`, `diffInDays(then)`, `(now - then).days`.
fn unit_of_age<'m>(age: Written<'m>, values: &Values<'_, 'm>) -> Option<Unit> {
    let age = values.of(age).pop().unwrap_or(age);
    match &age.expr.kind {
        ExprKind::Member(span, name) => {
            let span = values.of(age.at(span)).pop().map_or(&**span, |held| held.expr);
            unit(words::split(name).last()?).filter(|_| matches!(&span.kind, ExprKind::Test(it, _) if it == "-"))
        }
        ExprKind::Call(call) => {
            let name = words::split(&call.callee.last_name()?);
            let given = call.arguments.iter().filter_map(|it| unit(&it.value.as_str()?));
            name.iter()
                .filter_map(|word| unit(word))
                .chain(given)
                .next()
                .filter(|_| name.first().is_some_and(|first| first.starts_with("diff")))
        }
        _ => None,
    }
}

fn of_ticks<'m>(written: Written<'m>, values: &Values<'_, 'm>) -> Option<Period> {
    let ticks = number(written, values).filter(|ticks| ticks % 3600.0 == 0.0)?.abs();
    of_seconds(if counts_milliseconds(written, values, 0) { ticks / 1000.0 } else { ticks })
        .filter(|it| it.length.seconds >= 3600)
}

/// Whether a factor is a second, or a whole number of minutes, in milliseconds.
fn counts_milliseconds<'m>(written: Written<'m>, values: &Values<'_, 'm>, depth: usize) -> bool {
    let within = |part| depth < MOST_STEPS && counts_milliseconds(part, values, depth + 1);
    match (&written.expr.kind, &values.of(written)[..]) {
        (ExprKind::Test(_, factors), _) => factors.iter().any(|factor| within(written.at(factor))),
        (_, [held]) => within(*held),
        _ => number(written, values).is_some_and(|factor| factor == 1000.0 || factor % 60_000.0 == 0.0),
    }
}

fn sum(first: Option<Period>, second: Period) -> Period {
    let Some(first) = first else { return second };
    let length = Days { seconds: first.length.seconds + second.length.seconds };
    Period { length, words: format!("{} and {}", first.words, second.words) }
}

fn of_seconds(seconds: f64) -> Option<Period> {
    UNITS[3..].iter().find_map(|named| period(seconds / named.1, *named))
}

fn of_call<'m>(written: Written<'m>, call: &'m Call, values: &Values<'_, 'm>) -> Option<Period> {
    let of = |expr| number(written.at(expr), values);
    let name = call.callee.last_name();
    match (&call.callee.kind, &call.arguments[..]) {
        // Ruby's `30.days`.
        (ExprKind::Member(amount, name), []) if unit(name).is_some() && name.starts_with(char::is_lowercase) => {
            return period(of(amount)?, unit(name)?);
        }
        // Go's `AddDate(years, months, days)`.
        (ExprKind::Member(_, name), parts @ [_, _, _]) if *name == "AddDate" => {
            let mut named = parts.iter().zip([UNITS[0], UNITS[1], UNITS[3]]);
            return named.find_map(|(part, named)| period(of(&part.value)?.abs(), named));
        }
        _ => {}
    }
    let name = name.filter(|name| lists(*name).has("backwards") || lists(*name).has("lasting"))?;
    let amount = || call.arguments.iter().find_map(|argument| of(&argument.value));
    if let Some(named) = words::split(&name).iter().find_map(|word| unit(word)) {
        let is_one = call.arguments.is_empty() && !name.ends_with('s');
        return period(if is_one { 1.0 } else { amount()?.abs() }, named);
    }
    if let Some(named) = call.arguments.iter().find_map(|argument| {
        unit(
            &argument
                .value
                .as_str()
                .or(argument.value.last_name().filter(|it| !it.contains(char::is_lowercase)))?
                .to_lowercase(),
        )
    }) {
        return period(amount()?.abs(), named);
    }
    let options = call.arguments.iter().find_map(|argument| match &argument.value.kind {
        ExprKind::Object(entries) => Some(entries),
        _ => None,
    });
    let of_entry = |entry: &'m Entry| match entry.name()?.as_str() {
        "seconds" => of_seconds(of(&entry.value)?),
        name => period(of(&entry.value)?.abs(), unit(name)?),
    };
    match &options.unwrap_or(&call.arguments)[..] {
        [only] => of_entry(only),
        _ => None,
    }
}

/// `30 days`, `INTERVAL '30' DAY`, `30d` and `P30D`. A sentence, or a comment in SQL, states none.
pub fn in_text(text: &str) -> Vec<Period> {
    let words = Vec::from_iter(text.lines().flat_map(|line| terms(line.split("--").next().unwrap_or_default())));
    let is_short = matches!(&words[..], [_, _]) || matches!(&words[..], [opening, _, _] if opening == "p");
    if words.len() > 4 && !words.iter().any(|word| matches!(word.as_str(), "interval" | "where")) {
        return Vec::new();
    }
    let words = Vec::from_iter(words.iter().map(String::as_str).filter(|word| *word != "interval"));
    let stated = |at: usize| {
        let (amount, name) = (words[at].parse::<f64>().ok()?, words[at + 1]);
        let abbreviated = || UNITS.into_iter().find(|(whole, _)| is_short && name == &whole[..1] && name != "m");
        // `90 * INTERVAL '1 day'`; a parameter in that place leaves the period unknown.
        let factor = match (&words[..at], &words[at + 2..]) {
            ([before @ .., "*"], _) => before.last()?.parse().ok()?,
            (_, ["*", after @ ..]) => after.first()?.parse().ok()?,
            _ => 1.0,
        };
        period(amount * factor, unit(name).or_else(abbreviated)?)
    };
    let (mut periods, mut end) = (Vec::new(), None);
    for (at, own) in (0..words.len().saturating_sub(1)).filter_map(|at| Some((at, stated(at)?))) {
        let before = periods.pop_if(|_| end == Some(at));
        periods.push(sum(before, own));
        end = Some(at + 2);
    }
    periods
}

/// Its words, with fractions, parameters and `*` kept whole.
fn terms(line: &str) -> Vec<String> {
    let line = line.replace('*', " * ");
    let terms = |piece: &str| {
        let piece = piece.trim_start_matches(['-', '+']);
        let is_whole = piece.contains(['*', '$', '.']) && !piece.contains(char::is_alphabetic);
        if is_whole { vec![piece.to_owned()] } else { words::split(piece) }
    };
    line.split(|it: char| it.is_whitespace() || "'\"()".contains(it)).flat_map(terms).collect()
}

/// A value whose name gives its unit, such as `RETENTION_DAYS`; without one it counts seconds.
pub fn of_setting<'m>(name: &str, value: Written<'m>, values: &Values<'_, 'm>) -> Option<Period> {
    let Some(amount) = number(value, values) else { return stated(value, values).pop() };
    match words::split(name).iter().find_map(|word| unit(word)) {
        Some(named) => period(amount, named),
        None => of_seconds(amount),
    }
}

/// A setting counts as its default.
pub fn number<'m>(written: Written<'m>, values: &Values<'_, 'm>) -> Option<f64> {
    fn within<'m>(written: Written<'m>, values: &Values<'_, 'm>, steps: &mut usize) -> Option<f64> {
        *steps = steps.checked_sub(1)?;
        if let Some(default) = options::default_of(written, values) {
            return Some(default);
        }
        let mut of = |expr| within(written.at(expr), values, steps);
        match &written.expr.kind {
            ExprKind::Number(number) => Some(*number),
            ExprKind::Str(text) => text.parse().ok(),
            // Go's durations, in seconds.
            ExprKind::Member(package, name) if package.last_name().is_some_and(|it| it == "time") => {
                Some(unit(&name.to_lowercase())?.1)
            }
            ExprKind::Test(operator, factors) if operator == "*" => factors.iter().map(of).product(),
            ExprKind::Test(operator, parts) if operator == "/" => parts.iter().map(of).reduce(|a, b| Some(a? / b?))?,
            ExprKind::Test(operator, operand) if operator == "-" && operand.len() == 1 => of(&operand[0]),
            ExprKind::Either(choices) if !matches!(choices.first()?.kind, ExprKind::Test(..)) => of(choices.last()?),
            ExprKind::Text(terms) if terms.iter().all(|term| term.as_str().is_none()) => terms.iter().map(of).sum(),
            ExprKind::Test(operator, terms) if operator == "+" => terms.iter().map(of).sum(),
            ExprKind::Call(call) if lists(call.callee.last_name()?).has("converting") => {
                of(call.positional(0).or_else(|| links(written.expr).next()?.object)?)
            }
            ExprKind::Call(_) => match (configured(written, values), values.program.setting_read(written)) {
                (Some(configured), _) => configured.parse().ok(),
                (None, Some(read)) => {
                    let defined = values.program.setting(read.variable, written.function);
                    within(defined.or(read.default.map(|it| written.at(it)))?, values, steps)
                }
                (None, None) => match values.results(written)[..] {
                    [only] => within(only, values, steps),
                    _ => None,
                },
            },
            _ => {
                let held =
                    Some(values.of(written)).filter(|it| !it.is_empty()).unwrap_or_else(|| values.arguments(written));
                let mut numbers = held.into_iter().map(|it| within(it, values, steps));
                let first = numbers.next()??;
                numbers.all(|other| other == Some(first)).then_some(first)
            }
        }
    }
    within(written, values, &mut { MOST_STEPS })
}

/// What a file of configuration gives to the setting that a call reads.
fn configured<'m>(call: Written<'m>, values: &Values<'_, 'm>) -> Option<Name> {
    values.program.amounts.get(&values.program.setting_read(call)?.variable)
}

fn unit(word: &str) -> Option<Unit> {
    UNITS.into_iter().find(|(name, _)| word.strip_suffix('s').unwrap_or(word) == *name)
}

fn period(amount: f64, (name, seconds): Unit) -> Option<Period> {
    let seconds = if name == "month" && amount % 12.0 == 0.0 { amount / 12.0 * UNITS[0].1 } else { amount * seconds };
    (amount.fract() == 0.0 && (1.0..100_000.0).contains(&amount))
        .then(|| Period { length: Days { seconds: seconds as u64 }, words: prose::count(amount as usize, name) })
}
