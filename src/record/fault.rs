//! What is wrong with a piece of input, and where.

/// One mistake in the input. The message says what is wrong and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub message: String,
    /// Bytes of the decoded input.
    pub span: Option<std::ops::Range<usize>>,
}

impl Fault {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), span: None }
    }
}
