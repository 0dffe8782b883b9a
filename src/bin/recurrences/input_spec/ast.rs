//! The syntax tree of an input specification.

use super::expr::Expr;

pub struct InputSpec {
    pub text: String,
    pub items: Vec<SpecItem>,
    /// Items and expressions refer to these by index.
    pub fields: Vec<InputField>,
}

/// A quantity that varies from case to case.
pub struct InputField {
    /// Empty for a length that the input does not spell out.
    pub name: String,
    /// Its byte offset in the specification's text.
    pub offset: usize,
    pub low: Expr,
    pub high: Expr,
    pub role: FieldRole,
    pub format: ValueFormat,
    /// Set for the length of a balanced bracket sequence.
    pub is_even: bool,
}

/// How a field's integer value is printed.
#[derive(PartialEq)]
pub enum ValueFormat {
    Integer,
    /// The value and its bounds are scaled by 10 to the power `decimals`.
    Real {
        decimals: u32,
    },
    /// The value is an index into these.
    Keyword(Vec<String>),
}

impl InputField {
    pub fn new(name: &str, offset: usize, [low, high]: [Expr; 2]) -> Self {
        let (role, format) = (FieldRole::Element, ValueFormat::Integer);
        Self {
            name: name.into(),
            offset,
            low,
            high,
            role,
            format,
            is_even: false,
        }
    }

    /// A field whose value is an index into `count` choices.
    pub fn from_choice_count(name: &str, offset: usize, count: usize) -> Self {
        Self::new(name, offset, [0, count - 1].map(Expr::from_number))
    }

    pub fn from_keywords(
        name: &str,
        offset: usize,
        keywords: Vec<String>,
    ) -> Self {
        let field = Self::from_choice_count(name, offset, keywords.len());
        Self { format: ValueFormat::Keyword(keywords), ..field }
    }

    /// Whether a bound uses the index `i`.
    pub fn uses_index_variable(&self) -> bool {
        self.low.uses_index_variable() || self.high.uses_index_variable()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum FieldRole {
    /// The length of something.
    Size,
    /// Any other number that occurs once.
    Scalar,
    /// One of many: in a list, a string or a repeated line.
    Element,
}

pub enum SpecItem {
    LineBreak,
    Constant(Expr),
    Keyword(String),
    /// `sum` bounds the total over all the times that it is repeated.
    Number {
        field: usize,
        sum: Option<Expr>,
    },
    List {
        field: usize,
        length: Expr,
        constraints: ListConstraints,
    },
    /// The field is an index into `alphabet`.
    Text {
        field: usize,
        length: Expr,
        alphabet: Vec<char>,
        /// Whether `alphabet` holds pairs of brackets, which must match.
        balanced: bool,
    },
    Repeat {
        count: Expr,
        items: Vec<SpecItem>,
    },
    /// One of `branches`. The field is its index.
    Choice {
        field: usize,
        branches: Vec<Vec<SpecItem>>,
    },
    Edges(EdgeListSpec),
}

impl SpecItem {
    /// Its text, if that is the same in every case.
    pub fn get_fixed_token(&self) -> Option<String> {
        match self {
            Self::Constant(value) => Some(value.get_constant()?.to_string()),
            Self::Keyword(keyword) => Some(keyword.clone()),
            _ => None,
        }
    }
}

#[derive(Default, PartialEq)]
pub struct ListConstraints {
    pub sorted: bool,
    pub descending: bool,
    pub distinct: bool,
    /// The minimum allowed always occurs.
    pub includes_min: bool,
}

/// Lines that each join two of the nodes `1..=nodes`.
pub struct EdgeListSpec {
    /// Its bounds are those of a node.
    pub field: usize,
    pub graph: GraphKind,
    pub count: Expr,
    pub weight: Option<usize>,
    /// No loops, and no pair of nodes joined twice in either direction.
    pub simple: bool,
    /// Connected, if directions are ignored.
    pub connected: bool,
    /// The number that node 1 is printed as.
    pub first_node: i64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum GraphKind {
    Tree,
    Acyclic,
    /// Cycles may occur.
    Any,
}
