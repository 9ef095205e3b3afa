//! Results on their way to and from the disk.

use super::drills::Drills;
use super::results::{GameResult, Results};
use super::summary::Statistics;
use crate::store::error::WriteError;
use crate::store::home::Store;
use crate::store::recovery::Loaded;
use crate::store::slot::{GameId, Slot, Snapshot};

impl Store {
    /// Reads every result and every save, so call it on a worker.
    pub(crate) fn statistics(&self) -> Loaded<Statistics> {
        let mut warnings = Vec::new();
        // A finished game is still a save while the saver is at work on it, or after a crash.
        let mut unrecorded = Vec::new();
        for (id, outline) in self.outlines() {
            if let Ok(outline) = outline
                && let Some(result) = GameResult::of(&id, &outline)
            {
                self.finish_abandoned(&id, &outline, &mut warnings);
                unrecorded.push(result);
            }
        }
        let (mut results, drills) =
            (self.load::<Results>(Results::FILE), self.load::<Drills>(Drills::FILE));
        unrecorded.into_iter().for_each(|result| results.value.add(result));
        results.value.0.sort_by_key(|result| result.finished);
        warnings.extend(results.warnings.into_iter().chain(drills.warnings));
        Loaded { value: Statistics { results: results.value.0, drills: drills.value }, warnings }
    }

    /// If the game is over, records its result, and only then removes its save. Doing so twice
    /// counts the game once.
    pub(in crate::store) fn finish(
        &self,
        slot: &Slot,
        snapshot: &Snapshot,
        warnings: &mut Vec<String>,
    ) -> Result<(), WriteError> {
        let Some(result) = GameResult::of(slot.id(), snapshot) else { return Ok(()) };
        self.update(Results::FILE, warnings, |results: &mut Results| results.add(result))?;
        self.remove_save(slot)
    }

    /// Finishes a game that nobody has open. If that fails, its save stays, and still counts.
    fn finish_abandoned(&self, id: &GameId, outline: &Snapshot, warnings: &mut Vec<String>) {
        if self.slots.get(id).is_none()
            && let Ok(slot) = self.claim(id)
        {
            let _ = self.finish(&slot, outline, warnings);
        }
    }
}
