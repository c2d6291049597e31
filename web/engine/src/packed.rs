//! Long data crosses from the worker as blocks of bytes, which are handed over without a copy. An object for each row,
//! or a JavaScript string, would hold up the page for as long as it took to convert.

use std::ops::Deref;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A table of numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Packed(pub Vec<[u32; 3]>);

impl Deref for Packed {
    type Target = [[u32; 3]];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Serialize for Packed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::cast_slice(&self.0))
    }
}

impl<'de> Deserialize<'de> for Packed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = serde_bytes::ByteBuf::deserialize(deserializer)?;
        Ok(Self(bytemuck::pod_collect_to_vec(bytes.as_slice())))
    }
}

/// For `#[serde(with)]` on a `String`.
pub mod text {
    use serde::de::Error;
    use serde::{Deserializer, Serializer};

    pub fn serialize<S: Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(text.as_bytes())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
        String::from_utf8(serde_bytes::deserialize(deserializer)?).map_err(Error::custom)
    }
}

/// For `#[serde(with)]` on a `Vec` of plain structs.
pub mod list {
    use serde::de::{self, DeserializeOwned};
    use serde::{Deserializer, Serialize, Serializer, ser};

    pub fn serialize<T: Serialize, S: Serializer>(list: &[T], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&postcard::to_allocvec(list).map_err(ser::Error::custom)?)
    }

    pub fn deserialize<'de, T: DeserializeOwned, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
        let bytes: Vec<u8> = serde_bytes::deserialize(deserializer)?;
        postcard::from_bytes(&bytes).map_err(de::Error::custom)
    }
}
