//! The WebAssembly exports. The request is passed a byte at a time, so that no
//! raw pointer is dereferenced.

use std::cell::RefCell;

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static RESPONSE: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Appends a byte to the request.
#[unsafe(no_mangle)]
extern "C" fn push(byte: u32) {
    REQUEST.with_borrow_mut(|request| request.push(byte as u8));
}

/// Draws and clears the request. The response is null-terminated.
#[unsafe(no_mangle)]
extern "C" fn draw() -> *const u8 {
    RESPONSE.with_borrow_mut(|response| {
        *response =
            super::draw_as_text(&String::from_utf8_lossy(&REQUEST.take()))
                + "\0";
        response.as_ptr()
    })
}
