//! A puzzle as people really save or type it gives the same result as a clean one.

use super::samples::*;

#[track_caller]
fn assert_reads(cells: &str, texts: impl IntoIterator<Item = String>) {
    let wrong = texts.into_iter().filter(|text| outcomes(text) != [cells]);
    let wrong: Vec<String> =
        wrong.map(|text| format!("{text}\nreads as {:?}", outcomes(&text))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn any_blank_goes_with_any_separator() {
    for cells in [EASY, HOLLOW] {
        for blank in [".", "0", "_", "*", "x", "X", "-", "?", "·", "–", "□", "０"] {
            for between in ["", " ", ",", ", ", ";", "\t", "|", " | ", "\u{a0}", "\u{3000}"] {
                let rows = rows(cells, between, blank);
                assert_reads(cells, ["\n", "\n\n", between].map(|row_end| rows.join(row_end)));
            }
        }
    }
}

#[test]
fn a_line_may_have_anything_round_it() {
    let zeros = EASY.replace('.', "0");
    assert_reads(
        EASY,
        [
            format!("0000183b305c {zeros}  1.2"),
            format!("{EASY} # 38 givens, see https://sudokupad.app/abc"),
            format!("https://example.org/1\t{EASY}"),
            format!("17,easy,{EASY_SOLVED},{EASY},"),
            format!("#17 {EASY}"),
            format!("# {HARD}\n// {HARD}\n\"{EASY}\""),
            format!("Puzzle 17: [{}]", rows(EASY, " ", "0").join(" ")),
            format!("17 {}", rows(EASY, "", ".").join("/")),
            format!("grid = [[{}]];", rows(EASY, ", ", "None").join("], [")),
            format!("```\n> {EASY}\n```"),
            format!("[code]{EASY}[/code]"),
            format!("2026-01-05 12:30:45\n{}\n{EASY}\n{}", "-".repeat(81), "=".repeat(81)),
            format!(
                "\u{1b}[1m{}\u{1b}[0m",
                EASY.replace("...", "…").replace('2', "\u{200b}２").replace('5', "٥")
            ),
            format!("{},{}", rows(EASY, ",", "").join(","), rows(EASY_SOLVED, ",", "").join(",")),
            format!("Sudoku 9x9:easy\nSource: https://example.org/sudoku\n{EASY}"),
        ],
    );
}

#[test]
fn a_grid_may_have_frames_labels_and_titles() {
    for cells in [EASY, HOLLOW] {
        let spaced = || rows(cells, " ", ".");
        let boxes = |blank, bar: &str| {
            let boxed = |row: &String| [&row[..5], &row[6..11], &row[12..]].join(bar);
            rows(cells, " ", blank).iter().map(boxed).collect::<Vec<_>>()
        };
        let ruled = |rows: Vec<String>, rule: &str| {
            rows.chunks(3)
                .map(|band| band.join("\n"))
                .collect::<Vec<_>>()
                .join(&format!("\n{rule}\n"))
        };
        let frame = "+-------+-------+-------+";
        assert_reads(
            cells,
            [
                ruled(spaced(), ""),
                ruled(rows(cells, "", "."), "---------"),
                ruled(rows(cells, "", "-"), "---------"),
                ruled(boxes("-", " | "), "- - - + - - - + - - -"),
                format!(
                    "{frame}\n{}\n{frame}",
                    ruled(
                        boxes(" ", " | ").iter().map(|row| format!("| {row} |")).collect(),
                        frame
                    )
                ),
                dressed(rows(cells, " │ ", " "), |_, row| format!("║ {row} ║\n╟───┼───╢")),
                format!(
                    "| | | | | | | | | |\n{}|\n{}",
                    "|:-:".repeat(9),
                    dressed(rows(cells, " | ", "."), |_, row| format!("| {row} |"))
                ),
                format!(
                    "  1 2 3 4 5 6 7 8 9\n{}",
                    dressed(spaced(), |index, row| format!(
                        "{} {row}",
                        char::from(b'A' + index as u8)
                    ))
                ),
                format!(
                    "    1 2 3 4 5 6 7 8 9\n{}",
                    dressed(spaced(), |index, row| format!("{} | {row}", index + 1))
                ),
                format!(
                    "  A B C D E F G H I\n{}",
                    dressed(spaced(), |index, row| format!("r{} {row}", index + 1))
                ),
                dressed(spaced(), |index, row| format!("{}. {row}", index + 1)),
                dressed(spaced(), |index, row| format!("Row {}: {row} # as printed", index + 1)),
                dressed(rows(cells, "", "."), |_, row| format!("    \"{row}\",")),
                format!(
                    "board = [\n{}]",
                    dressed(rows(cells, ", ", "0"), |_, row| format!("  [{row}],"))
                ),
                format!(
                    "int grid[9][9] = {{\n{}}};",
                    dressed(rows(cells, ",", "0"), |_, row| format!("  {{{row}}},"))
                ),
                format!(
                    "https://example.org/puzzle/123456789\n{}",
                    rows(cells, "", ".").join("\n")
                ),
                format!("Difficult\n5.12.2026\n{}\n2026", spaced().join("\n")),
                format!("------ 12 ------\nNo. 1234567\n{}\nScore: 123456789", spaced().join("\n")),
            ],
        );
    }
}

#[test]
fn a_spreadsheet_may_leave_blanks_empty() {
    for between in [",", ";", "\t"] {
        let empty_row = between.repeat(8);
        for cells in [EASY, HOLLOW] {
            let sheet = |blank| rows(cells, between, blank);
            assert_reads(
                cells,
                [
                    sheet("").join("\r\n"),
                    sheet("NaN").join("\n").replace('5', "5.0").replace('9', "9E+00"),
                    dressed(rows(cells, &format!("\"{between}\""), ""), |_, row| {
                        format!("\"{row}\"")
                    }),
                    dressed(sheet("0"), |_, row| format!("{row}{between}")),
                    format!(
                        "Sudoku{empty_row}\n{empty_row}\n{}\n{empty_row}",
                        sheet("0").join("\n")
                    ),
                ],
            );
        }
        let sheet = || rows(EASY, between, "");
        assert_reads(
            EASY,
            [
                dressed(sheet(), |_, row| format!("{between}{row}{between}")),
                format!(
                    "sep={between}\n{empty_row}\n{}\n{empty_row}\n{empty_row}",
                    sheet().join("\n")
                ),
                format!(
                    "{between}{}\n{}",
                    rows(&"012345678".repeat(9), between, "")[0],
                    dressed(sheet(), |index, row| format!("{index}{between}{row}"))
                ),
            ],
        );
    }
}

#[test]
fn every_format_takes_any_encoding_and_line_ending() {
    for (text, puzzle) in one_of_each() {
        let text = format!("{text}\n");
        let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
            format!("{mark}{text}").encode_utf16().flat_map(bytes).collect()
        };
        let mut files: Vec<Vec<u8>> = vec![
            format!("\u{feff}{text}").into(),
            text.trim_end().into(),
            text.chars().map(|c| u8::try_from(c).unwrap()).collect(),
            format!("```\n{text}```\n").into(),
            format!("\n \n{}", text.replace('\n', " \n")).into(),
        ];
        files.extend(
            ["\r\n", "\r", "\r\r\n", "\u{2028}"].map(|ending| text.replace('\n', ending).into()),
        );
        files.extend(
            ["", "\u{feff}"]
                .into_iter()
                .flat_map(|mark| [utf16(mark, u16::to_le_bytes), utf16(mark, u16::to_be_bytes)]),
        );
        for file in files {
            assert_eq!(
                outcomes(&file),
                [puzzle.to_string()],
                "{:?}",
                String::from_utf8_lossy(&file)
            );
        }
    }
}

#[test]
fn a_long_line_may_be_wrapped_at_any_width() {
    let mut lines = one_of_each();
    lines.retain(|(text, _)| !text.contains('\n'));
    lines.push((rows(EASY, " ", ".").join(" "), classic(EASY)));

    for (line, puzzle) in lines {
        // A stride with no factor in common with 103 comes to every width.
        for width in (0..crate::depth::cases(103) as usize).map(|nth| 30 + nth * 25 % 103) {
            let text = wrapped(&line, width).repeat(2) + EASY;
            assert_eq!(outcomes(&text), [&puzzle.to_string(), &puzzle.to_string(), EASY], "{text}");
        }
    }
    assert_reads(EASY, (30..=81).map(|width| wrapped(&format!("{EASY},{EASY_SOLVED}"), width)));
}

#[test]
fn a_list_may_have_headings() {
    for text in [
        format!("Easy\n{EASY}\nHard\n{HARD}"),
        format!("{EASY}\n\nHard\n{HARD}\nThat is all"),
        format!("{EASY}\nLevel: easy\n{HARD}"),
    ] {
        assert_eq!(outcomes(text), [EASY, HARD]);
    }
}

#[test]
fn grids_need_nothing_between_them() {
    let grid = |cells| dressed(rows(cells, "", "0"), |_, row| row.to_owned());
    for between in ["", "\n", "=====\n", "2\n", "# next\n"] {
        assert_eq!(
            outcomes([grid(EASY), grid(HOLLOW), grid(HARD)].join(between)),
            [EASY, HOLLOW, HARD]
        );
    }
    assert_eq!(outcomes(grid(EASY).repeat(250)), [EASY; 250]);
}
