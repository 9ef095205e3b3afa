//! Arguments about almost locked sets.

pub(super) mod als_xy_wing;
pub(super) mod als_xz;
pub(super) mod sue_de_coq;
