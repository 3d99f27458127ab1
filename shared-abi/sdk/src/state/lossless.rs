//! Refuses to save the values that MessagePack would give back changed.
//!
//! It writes `Some(x)` as `x`, and both `None` and `()` as nil. So `Some(None)` and `Some(())` would
//! be loaded as `None`.

use serde::ser::{self, Error as _, Serialize, Serializer};

/// Serialises exactly as `value` does, or fails if a part of it would be lost.
pub fn checked(value: &impl Serialize) -> impl Serialize {
    Position::in_field(None).check(value)
}

/// A value, or a serializer, at a position in the state.
struct Checked<T> {
    inner: T,
    position: Position,
}

#[derive(Clone, Copy)]
struct Position {
    /// The innermost field around it.
    field: Option<&'static str>,
    /// It is a `Some`'s content, with nothing written in between.
    is_in_some: bool,
}

impl Position {
    fn in_field(field: Option<&'static str>) -> Self {
        Self {
            field,
            is_in_some: false,
        }
    }

    fn in_item(self) -> Self {
        Self::in_field(self.field)
    }

    fn check<T>(self, inner: T) -> Checked<T> {
        Checked {
            inner,
            position: self,
        }
    }

    fn loss(self, content: &str) -> String {
        let holder = match self.field {
            Some(field) => format!("the state's `{field}`"),
            None => "the state".to_owned(),
        };
        format!("{holder} holds `Some({content})`, which would be loaded as `None`; use an enum")
    }
}

impl<T: Serialize + ?Sized> Serialize for Checked<&T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.inner.serialize(self.position.check(out))
    }
}

/// The methods for values that hold no others.
macro_rules! plain_values {
    ($($method:ident($($argument:ident: $type:ty),*);)*) => {$(
        fn $method(self, $($argument: $type),*) -> Result<S::Ok, S::Error> {
            self.inner.$method($($argument),*)
        }
    )*};
}

/// The methods that begin a list, a map or a struct.
macro_rules! containers {
    ($($method:ident($($argument:ident: $type:ty),*) -> $container:ident;)*) => {$(
        type $container = Checked<S::$container>;

        fn $method(self, $($argument: $type),*) -> Result<Self::$container, S::Error> {
            Ok(self.position.in_item().check(self.inner.$method($($argument),*)?))
        }
    )*};
}

type Name = &'static str;

impl<S: Serializer> Serializer for Checked<S> {
    type Ok = S::Ok;
    type Error = S::Error;

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<S::Ok, S::Error> {
        let position = Position {
            is_in_some: true,
            ..self.position
        };
        self.inner.serialize_some(&position.check(value))
    }

    fn serialize_none(self) -> Result<S::Ok, S::Error> {
        if self.position.is_in_some {
            return Err(S::Error::custom(self.position.loss("None")));
        }
        self.inner.serialize_none()
    }

    fn serialize_unit(self) -> Result<S::Ok, S::Error> {
        if self.position.is_in_some {
            return Err(S::Error::custom(self.position.loss("()")));
        }
        self.inner.serialize_unit()
    }

    /// A newtype is written as its content alone, so the position stays.
    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        name: Name,
        value: &T,
    ) -> Result<S::Ok, S::Error> {
        let value = self.position.check(value);
        self.inner.serialize_newtype_struct(name, &value)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        name: Name,
        index: u32,
        variant: Name,
        value: &T,
    ) -> Result<S::Ok, S::Error> {
        let value = self.position.in_item().check(value);
        self.inner
            .serialize_newtype_variant(name, index, variant, &value)
    }

    fn is_human_readable(&self) -> bool {
        self.inner.is_human_readable()
    }

    plain_values! {
        serialize_bool(value: bool);
        serialize_i8(value: i8);
        serialize_i16(value: i16);
        serialize_i32(value: i32);
        serialize_i64(value: i64);
        serialize_i128(value: i128);
        serialize_u8(value: u8);
        serialize_u16(value: u16);
        serialize_u32(value: u32);
        serialize_u64(value: u64);
        serialize_u128(value: u128);
        serialize_f32(value: f32);
        serialize_f64(value: f64);
        serialize_char(value: char);
        serialize_str(value: &str);
        serialize_bytes(value: &[u8]);
        serialize_unit_struct(name: Name);
        serialize_unit_variant(name: Name, index: u32, variant: Name);
    }

    containers! {
        serialize_seq(length: Option<usize>) -> SerializeSeq;
        serialize_tuple(length: usize) -> SerializeTuple;
        serialize_tuple_struct(name: Name, length: usize) -> SerializeTupleStruct;
        serialize_tuple_variant(name: Name, index: u32, variant: Name, length: usize) -> SerializeTupleVariant;
        serialize_map(length: Option<usize>) -> SerializeMap;
        serialize_struct(name: Name, length: usize) -> SerializeStruct;
        serialize_struct_variant(name: Name, index: u32, variant: Name, length: usize) -> SerializeStructVariant;
    }
}

/// The containers whose items have no names.
macro_rules! unnamed_items {
    ($($container:ident: $($method:ident),+;)*) => {$(
        impl<S: ser::$container> ser::$container for Checked<S> {
            type Ok = S::Ok;
            type Error = S::Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<(), S::Error> {
                self.inner.$method(&self.position.check(item))
            })+

            fn end(self) -> Result<S::Ok, S::Error> {
                self.inner.end()
            }
        }
    )*};
}

unnamed_items! {
    SerializeSeq: serialize_element;
    SerializeTuple: serialize_element;
    SerializeTupleStruct: serialize_field;
    SerializeTupleVariant: serialize_field;
    SerializeMap: serialize_key, serialize_value;
}

/// The containers that have fields.
macro_rules! named_fields {
    ($($container:ident),*) => {$(
        impl<S: ser::$container> ser::$container for Checked<S> {
            type Ok = S::Ok;
            type Error = S::Error;

            fn serialize_field<T: Serialize + ?Sized>(
                &mut self,
                field: Name,
                value: &T,
            ) -> Result<(), S::Error> {
                self.inner.serialize_field(field, &Position::in_field(Some(field)).check(value))
            }

            fn end(self) -> Result<S::Ok, S::Error> {
                self.inner.end()
            }
        }
    )*};
}

named_fields!(SerializeStruct, SerializeStructVariant);
