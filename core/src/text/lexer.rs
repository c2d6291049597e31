use logos::Logos;

/// No-break spaces, byte-order marks and a terminal's colour codes slip into pasted text, so they count as blanks.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\n\x0C\u{A0}\u{FEFF}\u{200B}\u{202F}]+")]
#[logos(skip(r"(;|\^[0-9]+ = )[^\r\n]*", allow_greedy = true))]
#[logos(skip r"/\*([^*]|\*+[^*/])*\*+/|\x1B\[[0-9;]*m")]
#[logos(subpattern name = r#"[-a-zA-Z$._0-9]+|"[^"]*""#)]
pub enum Token {
    /// A block's label or a metadata field's name, with its colon.
    #[regex("(?&name):")]
    Label,
    #[regex("[a-zA-Z_][a-zA-Z0-9_]*")]
    Word,
    #[regex("%(?&name)")]
    Local,
    #[regex("@(?&name)")]
    Global,
    #[regex(r"\$(?&name)")]
    Comdat,
    #[regex(r"![-a-zA-Z$._\\][-a-zA-Z$._0-9\\]*")]
    MetadataName,
    #[regex("![0-9]+")]
    MetadataNumber,
    #[regex("#[0-9]+")]
    AttributeGroup,
    #[regex("#dbg_[a-z_]+")]
    DebugRecord,
    #[regex(r#""[^"]*""#)]
    String,
    #[regex("-?[0-9]+")]
    Integer,
    #[regex(r"[-+]?[0-9]+\.[0-9]*([eE][-+]?[0-9]+)?")]
    #[regex("0x[KLMHR]?[0-9A-Fa-f]+")]
    Float,
    #[token("...")]
    Ellipsis,
    #[token("!")]
    Bang,
    #[token("=")]
    Equals,
    #[token(",")]
    Comma,
    #[token("*")]
    Star,
    #[token("|")]
    Bar,
    #[token("(")]
    OpenParen,
    #[token(")")]
    CloseParen,
    #[token("[")]
    OpenBracket,
    #[token("]")]
    CloseBracket,
    #[token("{")]
    OpenBrace,
    #[token("}")]
    CloseBrace,
    #[token("<")]
    Less,
    #[token(">")]
    Greater,
    Invalid,
    End,
}

impl Token {
    /// How an error names a token that should have been there.
    pub fn describe(self) -> &'static str {
        match self {
            Self::Label => "a label",
            Self::Word => "a keyword",
            Self::Local => "a `%` name",
            Self::Global => "an `@` name",
            Self::Comdat => "a `$` name",
            Self::MetadataName | Self::MetadataNumber | Self::Bang => "metadata",
            Self::AttributeGroup => "an attribute group",
            Self::DebugRecord => "a debug record",
            Self::String => "a string",
            Self::Integer => "an integer",
            Self::Float => "a floating-point number",
            Self::Ellipsis => "`...`",
            Self::Equals => "`=`",
            Self::Comma => "`,`",
            Self::Star => "`*`",
            Self::Bar => "`|`",
            Self::OpenParen => "`(`",
            Self::CloseParen => "`)`",
            Self::OpenBracket => "`[`",
            Self::CloseBracket => "`]`",
            Self::OpenBrace => "`{`",
            Self::CloseBrace => "`}`",
            Self::Less => "`<`",
            Self::Greater => "`>`",
            Self::Invalid => "valid text",
            Self::End => "the end of the input",
        }
    }
}
