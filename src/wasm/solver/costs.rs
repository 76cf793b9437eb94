//! Lets the benchmark and the tests run one method on a board, and see which would be chosen.

use super::calls::placement_query;
use crate::job::finish;
use crate::placement::trial;
use crate::wasm::Result;
use wasm_bindgen::prelude::*;

/// One method, prepared for one board.
#[wasm_bindgen]
pub struct Trial(trial::Trial);

#[wasm_bindgen]
impl Trial {
    #[wasm_bindgen(getter)]
    pub fn method(&self) -> String {
        self.0.method.into()
    }

    /// The estimated time of `run`.
    #[wasm_bindgen(getter)]
    pub fn seconds(&self) -> f64 {
        self.0.seconds
    }

    /// Whether an ordinary count of the board uses this method.
    #[wasm_bindgen(getter, js_name = isChosen)]
    pub fn is_chosen(&self) -> bool {
        self.0.is_chosen
    }

    /// Returns the count in decimal digits, and frees the trial.
    pub fn run(self) -> String {
        finish(self.0.work).to_string()
    }
}

#[wasm_bindgen(js_name = countingTrials)]
pub fn counting_trials(query: &JsValue) -> Result<Vec<Trial>> {
    Ok(placement_query(query)?.puzzle()?.counting_trials().into_iter().map(Trial).collect())
}

#[wasm_bindgen(js_name = listingTrials)]
pub fn listing_trials(query: &JsValue) -> Result<Vec<Trial>> {
    Ok(placement_query(query)?.puzzle()?.listing_trials()?.into_iter().map(Trial).collect())
}
