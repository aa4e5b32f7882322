//! How much work the analysis may do. Work is counted, never timed, so a scan always gives the same result.

use rustc_hash::FxHashMap;

use super::FunctionRef;
use super::inputs::Relevance;
use super::value::parts_built;

/// Each repository's share of the scan's budget follows its size, so it is the same alone or among others.
const STEPS_PER_EXPRESSION: u64 = 35;
const LEAST_STEPS: u64 = 40_000_000;
const BYTES_PER_EXPRESSION: u64 = 128;
const LEAST_BYTES: u64 = 96 << 20;

/// The steps that one function's contexts may take are this, over the number of expressions.
const SHARED_ALLOWANCE: u64 = 8_000_000_000;
/// Beyond this many expressions it falls faster still, as cycles of calls grow with the code.
const LARGE_CODE: u64 = 170_000;
const LEAST_ALLOWANCE: u64 = 2_000;
const MOST_ALLOWANCE: u64 = 400_000;

pub struct Budget {
    /// Expressions evaluated and functions called.
    evaluations: u64,
    /// What the thread had built when this analysis last resumed.
    earlier_parts: u64,
    step_limit: u64,
    /// An estimate of what remembered contexts hold.
    bytes: u64,
    byte_limit: u64,
    /// The steps that each function's contexts have taken, with all that they called.
    charged: FxHashMap<FunctionRef, u64>,
    allowance: u64,
}

impl Budget {
    pub fn for_size(expressions: u64) -> Budget {
        let steps = LEAST_STEPS + STEPS_PER_EXPRESSION * expressions;
        // A small application can afford to have nearly every call followed on its own.
        let allowance = SHARED_ALLOWANCE / expressions.max(1) * LARGE_CODE / expressions.max(LARGE_CODE);
        let allowance = allowance.clamp(LEAST_ALLOWANCE, MOST_ALLOWANCE);
        Budget::of(steps, LEAST_BYTES + BYTES_PER_EXPRESSION * expressions, allowance)
    }

    pub fn of(step_limit: u64, byte_limit: u64, allowance: u64) -> Budget {
        let (earlier_parts, charged) = (parts_built(), FxHashMap::default());
        Budget { evaluations: 0, earlier_parts, step_limit, bytes: 0, byte_limit, charged, allowance }
    }

    /// That of one of `processes`, which has `own` of the repository's expressions. The shares add up to the whole.
    pub fn share(&self, own: u64, expressions: u64, processes: usize) -> Budget {
        // Work is spread unevenly, so a quarter goes in equal parts.
        let of = |limit: u64| limit / 4 * 3 / expressions.max(1) * own + limit / 4 / processes as u64;
        Budget::of(of(self.step_limit), of(self.byte_limit), self.allowance)
    }

    /// A thread has several engines, and what the others build is not this one's work.
    pub fn pause(&mut self) {
        self.evaluations = self.steps();
    }

    pub fn resume(&mut self) {
        self.earlier_parts = parts_built();
    }

    pub fn step(&mut self) {
        self.evaluations += 1;
    }

    /// A step is also each fact or field that is put into a value, as large values are what makes work slow.
    pub fn steps(&self) -> u64 {
        self.evaluations + parts_built() - self.earlier_parts
    }

    pub fn hold(&mut self, bytes: usize) {
        self.bytes += bytes as u64;
    }

    pub fn charge(&mut self, function: FunctionRef, steps: u64) {
        *self.charged.entry(function).or_default() += steps;
    }

    /// Whether a function may be run for one more call. A framework's core is called in endless ways,
    /// and would take the whole budget.
    pub fn allows(&self, function: FunctionRef, relevance: Relevance) -> bool {
        let allowance = match relevance {
            Relevance::Nothing | Relevance::Classes => self.allowance / 12,
            Relevance::Outcome => self.allowance / 4,
            Relevance::Effect => self.allowance,
            Relevance::Destination => self.allowance * 20,
        };
        self.charged.get(&function).is_none_or(|steps| *steps < allowance)
    }

    /// Merged calls have had a quarter more to finish in.
    pub fn is_overdrawn(&self) -> bool {
        self.steps() >= self.step_limit + self.step_limit / 4
    }

    pub fn is_spent(&self) -> bool {
        self.steps() >= self.step_limit || self.bytes >= self.byte_limit
    }
}

impl std::fmt::Display for Budget {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{} of {} steps, {} of {} bytes", self.steps(), self.step_limit, self.bytes, self.byte_limit)
    }
}
