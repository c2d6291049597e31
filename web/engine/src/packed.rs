use std::ops::Deref;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A table of numbers that crosses from the worker as one block of bytes, not as an object for each row.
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
