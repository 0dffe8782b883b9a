use core::fmt::NumBuffer;

use crate::problems::prelude::*;

/// Reads `count` items, and then the end of the input.
#[inline(always)]
pub fn read_list_and_expect_eof<'a, T>(
    input: &mut InputReader<'a>,
    count: usize,
    read_item: impl FnMut(&mut InputReader<'a>) -> Result<T>,
) -> Result<Vec<T>> {
    let items = input.read_list(count, read_item)?;
    input.expect_end_of_input().map(|()| items)
}

/// Reads a signed 32-bit value.
#[inline(always)]
pub fn read_i32(input: &mut InputReader) -> Result<i32> {
    let value = input.read_i64("a value")?;
    i32::try_from(value).map_err(|_| {
        input.add_line_number_to_error(format!(
            "expected a value within ±2^31, found {value}"
        ))
    })
}

/// Writes each row on its own line.
pub fn write_rows<const N: usize>(
    out: &mut dyn Write,
    rows: impl Iterator<Item = [i64; N]>,
) -> Result<()> {
    let (mut digits, mut text) = (NumBuffer::new(), Vec::new());
    for row in rows {
        for (i, number) in row.into_iter().enumerate() {
            text.extend_from_slice(number.format_into(&mut digits).as_bytes());
            text.push(if i + 1 < N { b' ' } else { b'\n' });
        }
        if text.len() >= 1 << 16 {
            out.write_all(&text)?;
            text.clear();
        }
    }
    Ok(out.write_all(&text)?)
}
