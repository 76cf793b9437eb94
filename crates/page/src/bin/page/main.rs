//! The page's wasm file: the [`page`] as a JavaScript class.

mod startup;

use checker::limits;
use chessboard_page as page;
use js::uploads::JsUpload;
use js::{Result, entries_to_js, from_js, to_js};
use protocol::position::file;
use protocol::request::Answer;
use protocol::wire::decode;
use protocol::words::Language;
use wasm_bindgen::prelude::*;

fn main() {
    js::log_panics();
}

#[wasm_bindgen]
pub struct Page(page::Page);

#[wasm_bindgen]
impl Page {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Environment")] environment: JsValue,
        language: &str,
        catalogue: String,
        address: String,
        saved: Option<String>,
    ) -> Self {
        let language = Language::of_tag(language).unwrap_or_default();
        Self(page::open(from_js(environment), language, catalogue, address, saved))
    }

    /// Says whether the event was accepted.
    pub fn handle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "PageEvent")] event: JsValue,
        now: f64,
    ) -> bool {
        page::handle(&mut self.0, from_js(event), now)
    }

    pub fn answered(&mut self, id: u32, reply: &[u8]) {
        page::answered(&mut self.0, id, decode(reply));
    }

    /// The next part of a listing that is being saved; `null` if it is refused.
    #[wasm_bindgen(js_name = listingPart, unchecked_return_type = "Entries | null")]
    pub fn listing_part(&mut self, id: u32, reply: &[u8]) -> JsValue {
        match decode(reply) {
            Ok(Answer::ListingPart(entries)) => return entries_to_js(entries),
            refused => page::answered(&mut self.0, id, refused),
        }
        JsValue::NULL
    }

    /// Takes a double, because a file can have more bytes than an integer argument holds.
    #[wasm_bindgen(js_name = hasRoomFor)]
    pub fn has_room_for(&mut self, files: usize, bytes: f64) -> bool {
        page::has_room_for(&mut self.0, files, bytes as usize)
    }

    /// Bytes past which a file is not worth reading.
    #[wasm_bindgen(getter, js_name = mostBytes)]
    pub fn most_bytes(&self) -> usize {
        limits::CHECKED_BYTES
    }

    #[wasm_bindgen(getter, js_name = longestInABox)]
    pub fn longest_in_a_box(&self) -> usize {
        page::LONGEST_IN_A_BOX
    }

    #[wasm_bindgen(js_name = openFiles)]
    pub fn open_files(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Upload[]")] files: JsValue,
        hidden: u32,
        #[wasm_bindgen(unchecked_param_type = "Handover")] handover: JsValue,
        now: f64,
    ) {
        let files = from_js::<Vec<JsUpload>>(files).into_iter().map(|file| file.0).collect();
        page::open_files(&mut self.0, files, hidden, from_js(handover), now);
    }

    #[wasm_bindgen(unchecked_return_type = "Controls")]
    pub fn controls(&self) -> JsValue {
        to_js(&page::controls(&self.0))
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn draw(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Attention")] attention: JsValue,
        now: f64,
    ) -> JsValue {
        to_js(&page::draw(&mut self.0, &from_js(attention), now))
    }

    /// An entry of the catalogue that mentions no facts.
    pub fn text(&self, id: &str) -> Option<String> {
        self.0.words().entry(id)
    }

    #[wasm_bindgen(js_name = rowName)]
    pub fn row_name(&self, row: i64) -> String {
        self.0.board_words().notation().row_name(row)
    }

    #[wasm_bindgen(js_name = colName)]
    pub fn col_name(&self, col: i64) -> String {
        self.0.board_words().notation().col_name(col)
    }

    #[wasm_bindgen(unchecked_return_type = "Drawing")]
    pub fn drawing(
        &self,
        board: usize,
        #[wasm_bindgen(unchecked_param_type = "Area")] area: JsValue,
        is_detailed: bool,
    ) -> JsValue {
        to_js(&page::drawing(self.0.scene(board), from_js(area), is_detailed))
    }

    #[wasm_bindgen(js_name = galleryPicture, unchecked_return_type = "Picture | null")]
    pub fn gallery_picture(&self, index: usize) -> JsValue {
        to_js(&self.0.gallery_picture(index))
    }

    #[wasm_bindgen(js_name = cellNames)]
    pub fn cell_names(
        &self,
        board: usize,
        #[wasm_bindgen(unchecked_param_type = "Area")] area: JsValue,
    ) -> Vec<String> {
        page::cell_names(self.0.scene(board), from_js(area), self.0.board_words())
    }

    #[wasm_bindgen(js_name = pieceNear, unchecked_return_type = "Square | null")]
    pub fn piece_near(
        &self,
        board: usize,
        #[wasm_bindgen(unchecked_param_type = "Square")] square: JsValue,
    ) -> JsValue {
        to_js(&self.0.scene(board).piece_near(from_js(square)))
    }

    #[wasm_bindgen(js_name = boardText)]
    pub fn board_text(
        &self,
        board: usize,
        #[wasm_bindgen(unchecked_param_type = "Area")] in_view: JsValue,
    ) -> Option<String> {
        page::as_text(self.0.scene(board), self.0.board(), from_js(in_view))
    }

    /// Throws if the position is too large for a link.
    #[wasm_bindgen(js_name = sharedLink)]
    pub fn shared_link(&self, embed: bool, lesson: bool) -> Result<String> {
        let worded = |reason| JsError::new(&self.0.words().text(reason)).into();
        page::shared_link(&self.0, embed, lesson).map_err(worded)
    }

    #[wasm_bindgen(js_name = positionFile)]
    pub fn position_file(&self) -> String {
        file::write(self.0.position())
    }
}
