//! The search as a complete program, right or with one mistake.

mod role;

use strum::{EnumString, IntoStaticStr, VariantArray};

pub(crate) use role::Role;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Language {
    #[default]
    Python,
    Cpp,
    Java,
}
