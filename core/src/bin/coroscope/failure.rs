use std::process::ExitCode;

pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a command stopped, as text for standard error.
pub enum Failure {
    BadInput(String),
    BadUsage(String),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (status, text) = match self {
            Self::BadInput(text) => (1, text),
            Self::BadUsage(text) => (2, format!("error: {text}")),
        };
        eprintln!("{text}");
        ExitCode::from(status)
    }
}
