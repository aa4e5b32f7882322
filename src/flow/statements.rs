//! Statements in order: assignment replaces a variable's value, and branches join.

use super::Usage;
use super::engine::Engine;
use super::value::{Contents, Value};
use crate::model::Name;
use crate::syntax::{BranchKind, Expr, ExprKind, Stmt, walk_body};

/// A loop is run again while data moves from one variable to another, which takes one pass for each.
const MAX_PASSES: usize = 16;

impl<'a> Engine<'a> {
    /// Runs a function's whole body.
    pub fn run_body(&mut self, body: &'a [Stmt]) {
        self.run_statements(body);
        self.run_uncalled_closures(0);
    }

    /// Returns whether the statements can run to their end.
    pub fn run_statements(&mut self, body: &'a [Stmt]) -> bool {
        self.nesting += 1;
        let mut continues = true;
        // What follows a return is still run: we would rather report dead code than miss a call.
        for statement in body {
            match statement {
                Stmt::Expr(expr) => {
                    self.frame_mut().statement = expr.as_call().map_or(std::ptr::null(), std::ptr::from_ref);
                    self.evaluate(expr);
                }
                Stmt::Return(expr) => {
                    self.run_return(expr);
                    continues = false;
                }
                Stmt::Throw(expr) => {
                    self.throw(expr);
                    continues = false;
                }
                Stmt::Branch { kind, test, arms } => {
                    test.iter().for_each(|test| self.run_test(test, arms));
                    match (kind, arms.as_slice()) {
                        (BranchKind::Loop, [body]) => self.run_loop(body),
                        (BranchKind::Try, [block, handlers @ ..]) => continues &= self.run_try(block, handlers),
                        _ => continues &= self.run_choice(arms),
                    }
                }
            }
        }
        self.nesting -= 1;
        continues
    }

    fn run_return(&mut self, expr: &'a Expr) {
        let name = self.declaration(self.frame().function).name;
        let value = self.evaluate_for(name, expr);
        self.link_result(expr, &value);
        let frame = self.frame_mut();
        frame.returned = Some(Value::any_of(frame.returned.take().into_iter().chain([value])));
    }

    fn run_test(&mut self, test: &'a Expr, arms: &'a [Vec<Stmt>]) {
        let tested = self.evaluate(test);
        if tested.holds(Contents::DATA) && matches!(test.kind, ExprKind::Test(..)) {
            self.report_reply(&tested, Usage::Tested, test.line, first_effect(arms));
        }
    }

    fn run_loop(&mut self, body: &'a [Stmt]) {
        for _ in 0..MAX_PASSES {
            let (continues, assigned) = self.run_arm(body);
            let mut goes_again = false;
            for (name, value) in assigned {
                let earlier = self.frame().scope.get(name);
                let gained = earlier.as_ref().is_some_and(|earlier| gains_data(earlier, &value));
                goes_again = goes_again || gained && continues && is_also_read(name, body);
                self.set_local(name, Value::any_of(earlier.into_iter().chain([value])));
            }
            if !goes_again {
                return;
            }
        }
        self.note_gap(self.current_module(), "data was still moving in a loop when we stopped following it");
    }

    fn run_try(&mut self, block: &'a [Stmt], handlers: &'a [Vec<Stmt>]) -> bool {
        let earlier = std::mem::take(&mut self.frame_mut().thrown);
        let completes = self.run_statements(block);
        let frame = self.frame_mut();
        let thrown = std::mem::replace(&mut frame.thrown, earlier);
        let outer = std::mem::replace(&mut frame.caught, thrown);
        let continues = self.run_choice(&handlers[..handlers.len() - usize::from(!completes)]);
        let uncaught = std::mem::replace(&mut self.frame_mut().caught, outer);
        let frame = self.frame_mut();
        frame.thrown = std::mem::take(&mut frame.thrown).join(&uncaught);
        continues && (completes || handlers.len() > 1)
    }

    fn run_choice(&mut self, arms: &'a [Vec<Stmt>]) -> bool {
        let mut open_arms = 0;
        // Each variable that an arm sets: its values joined, and how many arms set it.
        let mut changes: Vec<(Name, Value, usize)> = Vec::new();
        for arm in arms {
            let (continues, assigned) = self.run_arm(arm);
            open_arms += usize::from(continues);
            for (name, value) in assigned.into_iter().filter(|_| continues) {
                match changes.iter_mut().find(|(changed, ..)| *changed == name) {
                    Some((_, joined, count)) => (*joined, *count) = (value.join(joined), *count + 1),
                    None => changes.push((name, value, 1)),
                }
            }
        }
        for (name, value, count) in changes {
            let earlier = self.frame().scope.get(name).filter(|_| count < open_arms);
            self.set_local(name, Value::any_of(earlier.into_iter().chain([value])));
        }
        open_arms > 0 || arms.is_empty()
    }

    /// Runs one arm and undoes it. Returns whether it continues, and what it left in variables.
    fn run_arm(&mut self, arm: &'a [Stmt]) -> (bool, Vec<(Name, Value)>) {
        let (journal, closures) = (self.frame().journal.len(), self.frame().closures.len());
        self.frame_mut().open_branches += 1;
        let continues = self.run_statements(arm);
        self.run_uncalled_closures(closures);
        let frame = self.frame_mut();
        frame.open_branches -= 1;
        let mut assigned = Vec::new();
        for (name, earlier) in frame.journal.drain(journal..).rev() {
            assigned.extend(frame.scope.replace(name, earlier).map(|value| (name, value)));
        }
        // A stable sort keeps each variable's last value first.
        assigned.sort_by_key(|(name, _)| *name);
        assigned.dedup_by_key(|(name, _)| *name);
        (continues, assigned)
    }

    fn run_uncalled_closures(&mut self, first: usize) {
        for closure in self.frame_mut().closures.split_off(first) {
            if !closure.was_called.get() {
                self.call_with(&closure, Vec::new(), self.declaration(closure.function).line);
            }
        }
    }
}

fn gains_data(earlier: &Value, value: &Value) -> bool {
    value.parameters & !earlier.parameters != 0
        || value.holds(Contents::DATA) && value.kinds_of_data().has_new_send(earlier)
}

/// A variable that is mentioned only where it is set cannot carry anything into the next pass.
fn is_also_read(variable: Name, body: &[Stmt]) -> bool {
    let mut mentions = 0;
    walk_body(body, &mut |expr| mentions += usize::from(matches!(expr.kind, ExprKind::Name(name) if name == variable)));
    mentions > 1
}

/// The first thing that the arms set or call.
fn first_effect(arms: &[Vec<Stmt>]) -> Option<Name> {
    arms.iter().flatten().find_map(|statement| match statement {
        Stmt::Expr(Expr { kind: ExprKind::Assign(assign), .. }) => assign.target.last_name(),
        Stmt::Expr(expr) | Stmt::Return(expr) => expr.as_call()?.callee.last_name(),
        _ => None,
    })
}
