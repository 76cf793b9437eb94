//! Joins a problem's searches in one enum. Unlike a boxed trait object, it lets a step be inlined.

/// Declares an enum that is any one of some searches, and derefs to a trait that they share.
macro_rules! one_of_searches {
    ($(#[$doc:meta])* $name:ident, $checkpoint:ident, $shared:ident: $($search:ident),*) => {
        $(#[$doc])*
        #[allow(missing_docs, clippy::large_enum_variant)]
        pub enum $name {
            $($search($search),)*
        }

        #[doc(hidden)]
        #[derive(Clone)]
        pub enum $checkpoint {
            $($search(<$search as $crate::search::Search>::Checkpoint),)*
        }

        impl std::ops::Deref for $name {
            type Target = dyn $shared;

            #[inline]
            fn deref(&self) -> &Self::Target {
                match self { $(Self::$search(search) => search,)* }
            }
        }

        impl $crate::search::Search for $name {
            type Checkpoint = $checkpoint;

            fn step_nanoseconds(&self) -> usize {
                match self { $(Self::$search(search) => search.step_nanoseconds(),)* }
            }

            #[inline]
            fn forward(&mut self) {
                match self { $(Self::$search(search) => search.forward(),)* }
            }

            fn is_over(&self) -> bool {
                match self { $(Self::$search(search) => search.is_over(),)* }
            }

            fn is_full(&self) -> bool {
                match self { $(Self::$search(search) => search.is_full(),)* }
            }

            fn checkpoint(&self) -> $checkpoint {
                match self { $(Self::$search(search) => $checkpoint::$search(search.checkpoint()),)* }
            }

            fn restore(&mut self, checkpoint: &$checkpoint) {
                match (self, checkpoint) {
                    $((Self::$search(search), $checkpoint::$search(noted)) => search.restore(noted),)*
                    _ => panic!("the checkpoint is of another search"),
                }
            }
        }
    };
}

pub(crate) use one_of_searches;
