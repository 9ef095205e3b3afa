//! Choosing a draft that no other editor has, and writing it.

use std::cmp::Reverse;

use crate::order::Order;
use crate::store::disk;
use crate::store::draft_slot::{Draft, DraftNumber, DraftSlot};
use crate::store::error::{Fault, WriteError, shown};
use crate::store::home::Store;
use crate::store::lock::{LOCK_PATIENCE, Lock};
use crate::store::recovery::Loaded;

/// A draft to edit, and the slot to save it in.
#[derive(Debug)]
pub(crate) struct OpenDraft {
    pub(crate) draft: Draft,
    pub(crate) slot: DraftSlot,
    /// What was wrong with its file, or with those that were tried before it.
    pub(crate) warnings: Vec<String>,
    /// How many other drafts are stored, open or not.
    pub(crate) others: usize,
    /// Whether it stands in for one that is open in another ninefold.
    pub(crate) is_second_choice: bool,
}

impl Store {
    /// The draft that was changed last, of those that no other ninefold has open; or an empty one.
    pub(crate) fn open_draft(&self) -> OpenDraft {
        let mut stored = self.stored_drafts();
        stored.order_by_key(|&number| {
            let changed = self.path_of(&number.file_name()).ok().and_then(|p| disk::modified(&p));
            Reverse(changed.map(disk::recency))
        });
        // One of ours is still being written, and so is later than any file.
        let mut wanted: Vec<_> = self.drafts.all().iter().map(DraftSlot::number).collect();
        wanted.extend(stored);
        let unused = DraftNumber::all().filter(|number| !wanted.contains(number));
        self.first_free(wanted.iter().copied().chain(unused)).expect("the numbers never run out")
    }

    /// The stored draft after this one, going round, that no other ninefold has open.
    pub(crate) fn next_draft(&self, slot: &DraftSlot) -> Option<OpenDraft> {
        let mut others = self.other_drafts(slot.number());
        others.order_by_key(|&number| (number < slot.number(), number));
        let next = self.first_free(others.into_iter())?;
        Some(OpenDraft { is_second_choice: false, ..next })
    }

    /// The drafts that the saver has been given, and has not written.
    pub(crate) fn unwritten_drafts(&self) -> Vec<Draft> {
        let unwritten = self.drafts.all().into_iter().filter_map(|slot| {
            let state = slot.state();
            (!state.latest.is_same_work(&state.on_disk)).then(|| state.latest.clone())
        });
        unwritten.filter(|draft| !draft.is_blank()).collect()
    }

    fn stored_drafts(&self) -> Vec<DraftNumber> {
        let names = self.folders().into_iter().flat_map(|folders| disk::names_in(&folders.data));
        names.filter_map(|name| DraftNumber::of_file(&name)).collect()
    }

    /// Those that we could edit, as they will be once the saver has caught up.
    fn other_drafts(&self, this: DraftNumber) -> Vec<DraftNumber> {
        let mut others = self.stored_drafts();
        for slot in self.drafts.all() {
            others.retain(|&number| number != slot.number());
            others.extend((!slot.state().latest.is_blank()).then_some(slot.number()));
        }
        others.retain(|&number| number != this && self.why_not_ours(number).is_none());
        others
    }

    /// The reason, if the draft's file holds what we do not understand, and must leave alone.
    fn why_not_ours(&self, number: DraftNumber) -> Option<String> {
        let name = number.file_name();
        match self.peek::<Draft>(&name) {
            Err(fault @ (Fault::Newer(_) | Fault::UnknownKey(_))) => {
                Some(fault.of(&self.path_of(&name).ok()?))
            }
            _ => None,
        }
    }

    fn first_free(&self, numbers: impl Iterator<Item = DraftNumber>) -> Option<OpenDraft> {
        let (mut warnings, mut is_second_choice) = (Vec::new(), false);
        for number in numbers {
            let slot = match self.drafts.all().into_iter().find(|slot| slot.number() == number) {
                Some(slot) => slot,
                None if let Some(reason) = self.why_not_ours(number) => {
                    warnings.push(reason);
                    continue;
                }
                None => {
                    let Ok(lock) = self.lock_draft(number) else {
                        is_second_choice = true;
                        continue;
                    };
                    let Loaded { value, warnings: more } = self.load(&number.file_name());
                    warnings.extend(more);
                    self.drafts.add(number, lock, value)
                }
            };
            let draft = slot.state().latest.clone();
            let others = self.other_drafts(number).len();
            return Some(OpenDraft { draft, slot, warnings, others, is_second_choice });
        }
        None
    }

    /// Where no lock can be made, a draft can still be typed.
    fn lock_draft(&self, number: DraftNumber) -> Result<Option<Lock>, OpenElsewhere> {
        let Ok(folders) = self.folders() else { return Ok(None) };
        let _turn = self.slots.take_turn();
        match folders.locker.take(&folders.draft_lock(number), LOCK_PATIENCE) {
            Ok(None) => Err(OpenElsewhere),
            taken => Ok(taken.unwrap_or_default()),
        }
    }

    /// Writes the slot's latest draft. A blank one leaves no file.
    pub(in crate::store) fn write_draft(
        &self,
        slot: &DraftSlot,
        warnings: &mut Vec<String>,
    ) -> Result<(), WriteError> {
        let name = slot.number().file_name();
        // The first release takes no lock on its draft, and nor does a text editor.
        if let Ok(present) = self.peek::<Draft>(&name)
            && !present.is_blank()
            && !present.is_same_work(&slot.state().on_disk)
        {
            self.keep_as_another_draft(&present, warnings)?;
            slot.state().on_disk = present;
        }
        let latest = slot.state().latest.clone();
        if latest.is_blank() {
            self.clear::<Draft>(&name, warnings)?;
        } else {
            self.update(&name, warnings, |old: &mut Draft| old.clone_from(&latest))?;
        }
        slot.state().on_disk = latest;
        Ok(())
    }

    fn keep_as_another_draft(
        &self,
        draft: &Draft,
        warnings: &mut Vec<String>,
    ) -> Result<(), WriteError> {
        let mut used = self.stored_drafts();
        used.extend(self.drafts.all().iter().map(DraftSlot::number));
        let (name, _lock) = DraftNumber::all()
            .filter(|number| !used.contains(number))
            .find_map(|number| Some((number.file_name(), self.lock_draft(number).ok()?)))
            .expect("the numbers never run out");
        self.update(&name, warnings, |new: &mut Draft| new.clone_from(draft))?;
        warnings.push(format!(
            "The draft was changed from outside this editor. That version is kept as another \
             draft, {}",
            shown(&self.path_of(&name)?)
        ));
        Ok(())
    }
}

struct OpenElsewhere;
