//! Keys that we do not know. One that may change what a puzzle is must never be passed over.

use toml::de::{DeTable, DeValue};

use super::error::{Fault, quotable};
use crate::formats::may_name_a_rule;

/// For a table that describes a puzzle, where any key could be a rule.
pub(super) fn refuse_all_but(known: &[&str], table: &DeTable) -> Result<(), Fault> {
    refuse(table, |key, _| !known.contains(&key))
}

/// For the tables beside it, where a rule can land by mistake. A remark is let pass.
pub(super) fn refuse_rules_but(known: &[&str], table: &DeTable) -> Result<(), Fault> {
    refuse(table, |key, value| {
        let is_remark = match value {
            DeValue::Array(_) | DeValue::Table(_) | DeValue::Boolean(_) => false,
            _ => !may_name_a_rule(key),
        };
        !known.contains(&key) && !is_remark
    })
}

fn refuse(table: &DeTable, is_refused: impl Fn(&str, &DeValue) -> bool) -> Result<(), Fault> {
    let refused = table.iter().find(|(key, value)| is_refused(key.get_ref(), value.get_ref()));
    refused.map_or(Ok(()), |(key, _)| Err(Fault::UnknownKey(quotable(key.get_ref()))))
}
