//! How messages are declared.

/// Declares messages. Each becomes a function of the language and its arguments, so a missing translation does not
/// compile, and a program links only the messages that it shows.
///
/// ```text
/// messages! {
///     new_game { "새 게임", "New game" }
///     cells_opened(count: usize) { "{count}칸을 열었습니다", "{count} cell{s} opened", s = plural(count) }
/// }
/// ```
macro_rules! messages {
    ($($(#[$doc:meta])* $name:ident $(($($parameters:tt)*))? { $($texts:tt)* })*) => {
        $(messages!(@one $(#[$doc])* $name $(($($parameters)*))? $($texts)*);)*
    };
    (@one $(#[$doc:meta])* $name:ident $ko:literal, $en:literal $(,)?) => {
        $(#[$doc])*
        pub const fn $name(lang: $crate::Lang) -> &'static str {
            lang.pick($ko, $en)
        }
    };
    (
        @one $(#[$doc:meta])* $name:ident ($($parameter:ident: $type:ty),*)
        $ko:literal, $en:literal $(, $local:ident = $value:expr)* $(,)?
    ) => {
        $(#[$doc])*
        pub fn $name(lang: $crate::Lang, $($parameter: $type),*) -> String {
            $(let $local = $value;)*
            match lang {
                $crate::Lang::Ko => format!($ko),
                $crate::Lang::En => format!($en),
            }
        }
    };
}
