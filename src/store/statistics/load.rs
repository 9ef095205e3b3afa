//! Results on their way to and from the disk.

use super::dailies::ExtraDailies;
use super::drills::Drills;
use super::learning::Learning;
use super::results::{GameResult, Results};
use super::summary::Statistics;
use crate::order::Order;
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
                unrecorded.push((result, outline));
            }
        }
        let [mut results, of_variants] = Results::FILES.map(|name| self.load::<Results>(name));
        results.value.0.extend(of_variants.value.0);
        results.warnings.extend(of_variants.warnings);
        let drills = self.load::<Drills>(Drills::FILE);
        let (mut dailies, mut learning) =
            (self.load::<ExtraDailies>(ExtraDailies::FILE), self.load::<Learning>(Learning::FILE));
        for (result, outline) in unrecorded {
            results.value.add(result);
            dailies.value.0.extend(ExtraDailies::solved_in(&outline.record));
            learning.value.merge(Learning::of_game(&outline.record).unwrap_or_default());
        }
        results.value.0.order_by_key(|result| result.finished);
        let more = [results.warnings, drills.warnings, dailies.warnings, learning.warnings];
        warnings.extend(more.concat());
        let value = Statistics {
            results: results.value.0,
            drills: drills.value,
            extra_dailies: dailies.value,
            learning: learning.value,
        };
        Loaded { value, warnings }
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
        let file = Results::file_for(&result);
        self.update(file, warnings, |results: &mut Results| results.add(result))?;
        if let Some(daily) = ExtraDailies::solved_in(&snapshot.record) {
            let add = |solved: &mut ExtraDailies| _ = solved.0.insert(daily);
            self.update(ExtraDailies::FILE, warnings, add)?;
        }
        if let Some(news) = Learning::of_game(&snapshot.record) {
            self.update(Learning::FILE, warnings, |all: &mut Learning| all.merge(news))?;
        }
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
