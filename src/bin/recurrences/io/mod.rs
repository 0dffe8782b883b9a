//! Decodes and tokenizes a problem's input and a program's output.

pub mod input_reader;
pub mod output_reader;
pub mod tokenizer;
