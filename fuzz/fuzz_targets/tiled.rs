//! Any data in a Tiled layer, packed in any way, is read at the layer's size or refused.
#![no_main]

use leapers::{Error, MapReader, Settings};

libfuzzer_sys::fuzz_target!(|input: ([u8; 3], &str)| {
    let ([form, width, height], data) = input;
    let (encoding, compression) = [
        ("csv", ""),
        ("", ""),
        ("base64", ""),
        ("base64", "zlib"),
        ("base64", "gzip"),
        ("base64", "zstd"),
    ][usize::from(form / 2) % 6];
    let text = match form % 2 {
        0 => format!(
            r#"<map><layer width="{width}" height="{height}"><data encoding="{encoding}" compression="{compression}">{data}</data></layer></map>"#
        ),
        _ => format!(
            r#"{{"layers": [{{"width": {width}, "height": {height}, "encoding": "{encoding}", "compression": "{compression}", "data": {data}}}]}}"#
        ),
    };
    let reader =
        MapReader::new().with_open("0").with_settings(Settings::new().with_max_memory(1 << 22));
    match reader.read(text.as_bytes()) {
        Ok(board) => assert_eq!(board.size(), Some((width.into(), height.into()))),
        Err(error) => assert!(matches!(error, Error::Input(_) | Error::Limit(_)), "{error}"),
    }
});
