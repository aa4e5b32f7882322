//! The variables of one running function.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::aliases::Link;
use super::value::{Contents, Value};
use crate::model::Name;

pub struct Scope {
    pub id: u64,
    /// That of the function which a closure is written in.
    parent: Option<Rc<Scope>>,
    variables: RefCell<FxHashMap<Name, Value>>,
    /// How often a variable has gained data since it was declared.
    gains: Cell<u32>,
    /// Which paths are one object.
    pub links: RefCell<Vec<Link>>,
}

impl Scope {
    pub fn new(id: u64, parent: Option<Rc<Scope>>) -> Rc<Scope> {
        Rc::new(Scope { id, parent, variables: RefCell::default(), gains: Cell::new(0), links: RefCell::default() })
    }

    /// This scope or the nearest around it that has the variable.
    pub fn owner_of(&self, name: Name) -> Option<&Scope> {
        self.outwards().find(|scope| scope.variables.borrow().contains_key(&name))
    }

    pub fn get(&self, name: Name) -> Option<Value> {
        self.variables.borrow().get(&name).cloned()
    }

    /// Sets or removes a variable, and returns what it held.
    pub fn replace(&self, name: Name, value: Option<Value>) -> Option<Value> {
        let mut variables = self.variables.borrow_mut();
        let Some(value) = value else { return variables.remove(&name) };
        let has_data = value.holds(Contents::DATA);
        let earlier = variables.insert(name, value);
        if has_data && earlier.as_ref().is_some_and(|earlier| !earlier.holds(Contents::DATA)) {
            self.gains.set(self.gains.get() + 1);
        }
        earlier
    }

    /// Changes when a closure over this scope may see data that it did not see before.
    pub fn version(&self) -> (u64, u32) {
        (self.id, self.outwards().map(|scope| scope.gains.get()).sum())
    }

    /// Its own links, and those of the functions that it is written in.
    pub fn with_links<T>(&self, read: impl FnOnce(&[Link]) -> T) -> T {
        match self.parent {
            None => read(&self.links.borrow()),
            Some(_) => read(&Vec::from_iter(self.outwards().flat_map(|scope| scope.links.borrow().clone()))),
        }
    }

    fn outwards(&self) -> impl Iterator<Item = &Scope> {
        std::iter::successors(Some(self), |scope| scope.parent.as_deref())
    }
}
