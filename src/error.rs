use std::fmt;

/// The error type of every checked function.
///
/// ```
/// let error = recurrences::hanoi::fewest_moves(5, 2).unwrap_err();
/// assert_eq!(error.to_string(), "pegs = 2 must be at least 3");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A game does not repeat within [`crate::limits::POSITIONS`].
    NoPeriod,
    /// An argument is outside the function's domain.
    InvalidArgument {
        /// The parameter, or a part of it, such as `weights[3]`.
        name: String,
        /// The argument's value.
        value: String,
        /// The constraint that it violates, such as `must be at least 1`.
        requirement: String,
    },
    /// A size, or an estimate of the work, exceeds one of the [`crate::limits`].
    LimitExceeded {
        /// The quantity and its maximum.
        limit: Limit,
        /// The quantity's value. A computation that overflows gives the maximum
        /// of its integer type.
        actual: u128,
    },
}

impl Error {
    /// Returns an [`Error::InvalidArgument`].
    ///
    /// ```
    /// use recurrences::Error;
    ///
    /// let error = Error::invalid_argument("pegs", 2, "must be at least 3");
    /// assert_eq!(error.to_string(), "pegs = 2 must be at least 3");
    /// ```
    pub fn invalid_argument(
        name: impl ToString,
        value: impl ToString,
        requirement: impl ToString,
    ) -> Self {
        Self::InvalidArgument {
            name: name.to_string(),
            value: value.to_string(),
            requirement: requirement.to_string(),
        }
    }
}

/// The result type of every checked function.
pub type Result<T> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoPeriod => {
                write!(f, "no period appears within the limit of {TABULATED}")
            }
            Self::InvalidArgument { name, value, requirement } => {
                write!(f, "{name} = {value} {requirement}")
            }
            Self::LimitExceeded { limit, actual } => {
                let saturated = [u64::MAX.into(), u128::MAX].contains(actual);
                let suffix = if saturated { " or more" } else { "" };
                write!(f, "{actual}{suffix} exceeds the limit of {limit}")
            }
        }
    }
}

impl std::error::Error for Error {}

/// The maximum of a quantity that the library accepts.
///
/// ```
/// use recurrences::limits::FLOORS;
///
/// assert!(FLOORS.check(10_000_000).is_ok());
/// assert!(FLOORS.check(10_000_001).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    /// The maximum.
    pub most: u64,
    /// The unit, in the plural.
    pub what: &'static str,
}

impl Limit {
    /// Checks `actual`, of any integer type, against this limit.
    ///
    /// # Errors
    /// [`Error::LimitExceeded`] if `actual` is negative or above the maximum.
    #[inline]
    pub fn check(self, actual: impl TryInto<u128>) -> Result<()> {
        match actual.try_into().unwrap_or(u128::MAX) {
            actual if actual <= self.most.into() => Ok(()),
            actual => Err(self.exceeded_by(actual)),
        }
    }

    /// Returns the [`Error::LimitExceeded`] for `actual`.
    pub fn exceeded_by(self, actual: impl TryInto<u128>) -> Error {
        let actual = actual.try_into().unwrap_or(u128::MAX);
        Error::LimitExceeded { limit: self, actual }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.most, self.what)
    }
}

pub const fn limit(most: u64, what: &'static str) -> Limit {
    Limit { most, what }
}

/// [`crate::limits::POSITIONS`], which [`Error::NoPeriod`] quotes.
pub const TABULATED: Limit = limit(100_000_000, "positions tabulated");
