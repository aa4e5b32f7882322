//! Inheritance between classes, which decides both what a class is and which fields it has.

use ustr::UstrMap;

use super::shape::{Role, Shape, Slot};
use crate::catalogue::schemas::{Bases, SCHEMAS};
use crate::model::{Name, Origin};

/// Far more than any real class has, and the end of any cycle.
const MAX_ANCESTORS: usize = 32;
/// How many classes of one name are compared to find the nearest.
const MAX_NAMESAKES: usize = 16;

pub struct Located {
    pub file: Name,
    pub shape: Shape,
}

pub struct Lineage<'a> {
    shapes: &'a [Located],
    by_name: UstrMap<Vec<usize>>,
}

/// A shape with everything that it inherits.
pub struct Family<'a> {
    /// The shape itself, then its ancestors, nearest first.
    pub members: Vec<&'a Located>,
    /// Bases that the checkout does not define.
    pub library_bases: Vec<Name>,
}

impl<'a> Lineage<'a> {
    pub fn of(shapes: &'a [Located]) -> Self {
        let mut by_name = UstrMap::<Vec<usize>>::default();
        for (index, located) in shapes.iter().enumerate() {
            located.shape.name.into_iter().for_each(|name| by_name.entry(name).or_default().push(index));
        }
        Lineage { shapes, by_name }
    }

    pub fn family(&self, located: &'a Located) -> Family<'a> {
        let mut family = Family { members: vec![located], library_bases: Vec::new() };
        let mut next = 0;
        while let Some(&member) = family.members.get(next).filter(|_| family.members.len() < MAX_ANCESTORS) {
            for &base in &member.shape.bases {
                match self.nearest(base, member) {
                    Some(found) if !family.members.iter().any(|it| std::ptr::eq(*it, found)) => {
                        family.members.push(found)
                    }
                    _ => family.library_bases.push(base),
                }
            }
            next += 1;
        }
        family
    }

    pub fn is_prisma_model(&self, name: Name) -> bool {
        self.namesakes(name).any(|located| located.file.ends_with(".prisma"))
    }

    fn namesakes(&self, name: Name) -> impl Iterator<Item = &'a Located> {
        self.by_name.get(&name).into_iter().flatten().take(MAX_NAMESAKES).map(|index| &self.shapes[*index])
    }

    /// Imports are not followed: the class of that name and language whose path is most alike.
    pub fn nearest(&self, name: Name, heir: &Located) -> Option<&'a Located> {
        let extension = heir.file.rsplit('.').next();
        self.namesakes(name)
            .filter(|other| {
                !std::ptr::eq(*other, heir)
                    && other.shape.role != Role::Stock
                    && other.file.rsplit('.').next() == extension
            })
            .max_by_key(|other| other.file.bytes().zip(heir.file.bytes()).take_while(|(a, b)| a == b).count())
    }
}

impl Family<'_> {
    /// `Undecided` for a class that is no kind of schema.
    pub fn role(&self) -> Role {
        let own = self.members[0].shape.role;
        if own != Role::Undecided {
            return own;
        }
        match self.members.iter().map(|member| member.shape.role).find(|role| *role != Role::Undecided) {
            Some(Role::Mixin) => Role::Model,
            Some(inherited) => inherited,
            None => self.role_from_library(),
        }
    }

    fn role_from_library(&self) -> Role {
        let extends = |ending: &String| self.library_bases.iter().any(|base| base.ends_with(ending.as_str()));
        let types = || self.members.iter().flat_map(|member| &member.shape.slots).filter_map(|slot| slot.declared_type);
        let fits = |bases: &&Bases| {
            bases.endings.iter().any(extends)
                && bases.field_types_end.as_deref().is_none_or(|ending| types().any(|name| name.ends_with(ending)))
        };
        match SCHEMAS.classes.bases.iter().find(fits) {
            Some(bases) if bases.origin == Origin::Schema => Role::Model,
            Some(bases) => Role::Collected(bases.origin),
            None => Role::Undecided,
        }
    }

    /// The columns that a library's base class brings, placed at the class that extends it.
    pub fn implied(&self) -> impl Iterator<Item = (&Located, Slot)> {
        self.library_bases.iter().flat_map(|base| {
            let heir = self.members.iter().find(|member| member.shape.bases.contains(base));
            let columns = SCHEMAS.classes.implied.get(base).into_iter().flatten();
            columns.filter_map(move |name| heir.map(|heir| (*heir, Slot::new(*name, heir.shape.line))))
        })
    }
}
