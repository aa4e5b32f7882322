//! The kinds of fact in a value, kept as bits so that most questions need no walk.

use crate::flow::fact::Fact;

/// What a value holds at any depth.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Contents(pub(super) u8);

impl Contents {
    /// Personal data, or a record or reply that may hold it.
    pub const DATA: Contents = Contents(1);
    pub const ADDRESS: Contents = Contents(2);
    pub const TEXT: Contents = Contents(4);
    pub const CLIENT: Contents = Contents(8);
    pub const FUNCTION: Contents = Contents(16);
    pub const OBJECT: Contents = Contents(32);
    /// Data that is worth following into other functions: not a guess that counts only at the call.
    pub const SURE_DATA: Contents = Contents(64);
    /// Such data, addresses, clients and functions.
    pub const RELEVANT: Contents = Contents(64 | 2 | 8 | 16);

    pub(super) fn of(fact: &Fact) -> Contents {
        match fact {
            Fact::Data(datum) if datum.is_guess() => Contents::DATA,
            Fact::Data(_) | Fact::Record(_) | Fact::Request(_) | Fact::Reply(_) => Contents::DATA | Contents::SURE_DATA,
            Fact::Text(..) if !fact.is_address() => Contents::TEXT,
            Fact::Text(..) | Fact::Setting(_) => Contents::ADDRESS,
            Fact::Library(handle) if handle.is_client() => Contents::CLIENT,
            Fact::Function(_) => Contents::FUNCTION,
            Fact::Class(_) | Fact::Instance(_) | Fact::Module(_) => Contents::OBJECT,
            Fact::Library(_) | Fact::Package(_) | Fact::Subclasses(_) | Fact::AnyClass | Fact::Masked(_) => {
                Contents::default()
            }
        }
    }
}

impl std::ops::BitOr for Contents {
    type Output = Contents;

    fn bitor(self, other: Contents) -> Contents {
        Contents(self.0 | other.0)
    }
}
