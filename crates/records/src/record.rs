//! What a type needs in order to be stored.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{id::Id, line};

/// A value that is stored in a *frozen* form: a type of this crate that never changes once released. An engine's types
/// can therefore change freely.
///
/// To store something more, write a new frozen type, raise [`Record::FORMAT`], and convert the old type in
/// [`Record::upgrade`].
pub trait Record: Sized {
    type Frozen: Serialize + DeserializeOwned;
    /// The number of the frozen form, which is stored with each copy.
    const FORMAT: u8 = 1;

    fn freeze(&self) -> Self::Frozen;

    /// `None` if the stored value breaks the engine's rules.
    fn thaw(frozen: Self::Frozen) -> Option<Self>;

    /// Reads the postcard bytes of an earlier format.
    fn upgrade(_format: u8, _bytes: &[u8]) -> Option<Self> {
        None
    }

    /// How far a game has got, which decides between two copies of it.
    fn rank(&self) -> Rank {
        Rank::default()
    }
}

pub(crate) type Frozen<T> = <T as Record>::Frozen;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    UnderWay,
    Abandoned,
    Finished,
}

/// A later stage ranks higher, and within a stage, more moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rank {
    pub stage: Stage,
    pub moves: u32,
}

impl Rank {
    pub fn new(stage: Stage, moves: usize) -> Self {
        Self { stage, moves: moves.try_into().unwrap_or(u32::MAX) }
    }

    /// Whether the game has been begun, and has not ended.
    pub(crate) fn is_under_way(self) -> bool {
        self.stage == Stage::UnderWay && self.moves > 0
    }
}

/// Makes records of types that are their own frozen form. They must hold no type of an engine.
macro_rules! frozen_as_they_are {
    ($($type:ty),+) => {$(
        impl $crate::record::Record for $type {
            type Frozen = Self;

            fn freeze(&self) -> Self {
                self.clone()
            }

            fn thaw(frozen: Self) -> Option<Self> {
                Some(frozen)
            }
        }
    )+};
}

frozen_as_they_are!((), bool, u8, u16, u32, u64, i32, usize, String, Id);

/// Freezes a struct as these fields in this order. If the struct gains a field, this no longer compiles, and a new
/// format is due.
macro_rules! frozen_struct {
    ($type:ident as $frozen:ident { $($field:ident: $field_type:ty),+ $(,)? } $(, rank: $rank:expr)?) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $frozen {
            $($field: $crate::record::Frozen<$field_type>),+
        }

        impl $crate::record::Record for $type {
            type Frozen = $frozen;

            fn freeze(&self) -> $frozen {
                $frozen { $($field: $crate::record::Record::freeze(&self.$field)),+ }
            }

            fn thaw(frozen: $frozen) -> Option<Self> {
                Some(Self { $($field: <$field_type as $crate::record::Record>::thaw(frozen.$field)?),+ })
            }

            $(fn rank(&self) -> $crate::record::Rank {
                ($rank)(self)
            })?
        }
    };
}

/// Freezes an enum as these variants in this order. New variants go at the end. Unnamed fields are given names here.
macro_rules! frozen_enum {
    ($type:ident as $frozen:ident {
        $($variant:ident $(($($item:ident: $item_type:ty),+))? $({ $($field:ident: $field_type:ty),+ })?),+ $(,)?
    }) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $frozen {
            $($variant $(($($crate::record::Frozen<$item_type>),+))? $(($($crate::record::Frozen<$field_type>),+))?),+
        }

        impl $crate::record::Record for $type {
            type Frozen = $frozen;

            fn freeze(&self) -> $frozen {
                match self {$(
                    Self::$variant $(($($item),+))? $({ $($field),+ })? => $frozen::$variant
                        $(($($crate::record::Record::freeze($item)),+))?
                        $(($($crate::record::Record::freeze($field)),+))?,
                )+}
            }

            fn thaw(frozen: $frozen) -> Option<Self> {
                Some(match frozen {$(
                    $frozen::$variant $(($($item),+))? $(($($field),+))? => Self::$variant
                        $(($($crate::record::Record::thaw($item)?),+))?
                        $({ $($field: $crate::record::Record::thaw($field)?),+ })?,
                )+})
            }
        }
    };
}

impl<T: Record> Record for Vec<T> {
    type Frozen = Vec<T::Frozen>;

    fn freeze(&self) -> Self::Frozen {
        self.iter().map(T::freeze).collect()
    }

    fn thaw(frozen: Self::Frozen) -> Option<Self> {
        frozen.into_iter().map(T::thaw).collect()
    }
}

impl<T: Record> Record for Option<T> {
    type Frozen = Option<T::Frozen>;

    fn freeze(&self) -> Self::Frozen {
        self.as_ref().map(T::freeze)
    }

    fn thaw(frozen: Self::Frozen) -> Option<Self> {
        frozen.map_or(Some(None), |frozen| T::thaw(frozen).map(Some))
    }
}

pub(crate) fn from_format<T: Record>(format: u8, bytes: &[u8]) -> Option<T> {
    if format == T::FORMAT { T::thaw(line::from_bytes(bytes)?) } else { T::upgrade(format, bytes) }
}

/// A value as one line of text, for the shelf. The name that it is stored under must say which format it has.
pub fn encode(value: &impl Record) -> String {
    line::seal(line::to_bytes(&value.freeze()))
}

/// The value that [`encode`] was given, or `None` if the text is damaged.
pub fn decode<T: Record>(text: &str) -> Option<T> {
    let mut bytes = Vec::new();
    line::unseal(text.trim_ascii(), &mut bytes).then(|| from_format(T::FORMAT, &bytes))?
}
