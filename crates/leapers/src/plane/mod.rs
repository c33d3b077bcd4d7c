pub(crate) mod legs;
