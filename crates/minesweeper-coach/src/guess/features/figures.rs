//! How features are declared and scaled.

/// Declares a group of features: a struct of `f32`s, which the network reads in the order of its fields.
macro_rules! figures {
    ($(#[$doc:meta])* $group:ident { $($(#[$field_doc:meta])* $field:ident,)* }) => {
        $(#[$doc])*
        pub struct $group {
            $($(#[$field_doc])* pub $field: f32,)*
        }

        impl $group {
            pub const NAMES: &[&str] = &[$(concat!(stringify!($group), ".", stringify!($field)),)*];

            pub fn in_order(&self) -> [f32; $group::NAMES.len()] {
                [$(self.$field,)*]
            }
        }
    };
}

/// Grows like a logarithm, from 0.
pub fn damped(amount: f32) -> f32 {
    (1.0 + amount).sqrt().sqrt() - 1.0
}

/// 1 for a chance of a half, falling to 0 for a certainty either way.
pub fn evenness(chance: f32) -> f32 {
    4.0 * chance * (1.0 - chance)
}
