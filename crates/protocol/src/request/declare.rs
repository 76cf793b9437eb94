//! Makes the types of requests and answers out of the list of calls.

/// A call is `Name { fields } -> Value => how it is answered;`, and becomes a struct. With
/// `Name as call`, the struct is declared elsewhere. The checker's calls all have `files` too.
macro_rules! calls {
    (
        solver($caches:ident) {
            $($(#[$doc:meta])* $name:ident $({ $($field:ident: $type:ty),* })? $(as $call:ident)? -> $value:ty => $body:expr;)*
        }
        checker($files:ident, $kept:ident, $engine:ident) {
            $($(#[$check_doc:meta])* $check:ident { $($key:ident: $key_type:ty),* } -> $finding:ty => $check_body:expr;)*
        }
    ) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum SolverRequest {
            $($(#[$doc])* $name($name),)*
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum CheckerRequest {
            $($(#[$check_doc])* $check($check),)*
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[allow(clippy::large_enum_variant, reason = "whoever keeps an answer boxes it")]
        pub enum Answer {
            $($name($value),)*
            $($check($finding),)*
        }

        impl SolverRequest {
            /// Each call is a future of its own. As branches of one, an engine would have to compile
            /// them all before it ran any.
            // Inlined, the solvers are compiled with the caller, for speed, and not here, for size.
            #[cfg_attr(target_family = "wasm", inline)]
            pub fn answer(self, $caches: &Caches) -> Answering<'_> {
                match self {
                    $(Self::$name($($name { $($field),* })? $($call)?) => Box::pin(async move { Ok(Answer::$name($body)) }),)*
                }
            }
        }

        impl CheckerRequest {
            #[cfg_attr(target_family = "wasm", inline)]
            pub fn answer<'a>(self, $kept: &'a Caches, $engine: &'a dyn Engine) -> Answering<'a> {
                match self {
                    $(Self::$check($check { $files, $($key),* }) => Box::pin(async move { Ok(Answer::$check($check_body)) }),)*
                }
            }

            pub fn files(&self) -> &Files {
                match self { $(Self::$check(call) => &call.$files,)* }
            }

            pub fn with_files(mut self, files: Files) -> Self {
                match &mut self { $(Self::$check(call) => call.$files = files,)* }
                self
            }
        }

        $($(
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
            pub struct $name { $(pub $field: $type),* }
        )?)*
        $(
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
            pub struct $check { #[serde(skip)] pub $files: Files, $(pub $key: $key_type),* }
        )*
        $(calls!(Solver, SolverRequest, $name, $value);)*
        $(calls!(Checker, CheckerRequest, $check, $finding);)*
    };

    ($side:ident, $request:ident, $name:ident, $value:ty) => {
        impl From<$name> for Request {
            fn from(call: $name) -> Self {
                Self::$side($request::$name(call))
            }
        }

        impl Call for $name {
            type Value = $value;

            fn arguments_in(request: &Request) -> Option<&Self> {
                if let Request::$side($request::$name(call)) = request { Some(call) } else { None }
            }

            fn value_in(answer: &Answer) -> Option<&$value> {
                if let Answer::$name(value) = answer { Some(value) } else { None }
            }
        }
    };
}

pub(super) use calls;
