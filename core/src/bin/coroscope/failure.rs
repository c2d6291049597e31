use std::process::ExitCode;

use crate::output::tell;

pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a command stopped, as text for standard error.
pub enum Failure {
    BadInput(String),
    BadUsage(String),
}

impl Failure {
    pub fn into_text(self) -> String {
        match self {
            Self::BadInput(text) => text,
            Self::BadUsage(text) => format!("error: {text}"),
        }
    }

    pub fn report(self) -> ExitCode {
        let status = if matches!(self, Self::BadUsage(_)) { 2 } else { 1 };
        tell!("{}", self.into_text());
        ExitCode::from(status)
    }
}
