//! The words in which setters state rules.
//!
//! A pattern is groups joined by ` & `. A clause needs some word of each group, and none of a group
//! that starts with `!`. A word may have a final `s`; `*` stands for any ending, and `_` joins words
//! that follow each other. Every denial, such as "cannot" or "never", has become `not`.

/// Each kind of clue, by its id, with a pattern that states it.
#[rustfmt::skip]
pub(super) const RULES: &[(&str, &str)] = &[
    ("thermo", "thermo*"),
    ("thermo", "bulb circle round & increas* ascend* rise rising grow* & !arrow"),
    ("arrow", "arrow* & sum* add* total* equal* & circle* bulb pill oval"),
    ("arrow", "arrow* & sum* add* rule & !outside diagonal*"),
    ("between", "between_line betweenline"),
    ("between", "between & line & circle* end endpoint bulb & !sum* add* differ*"),
    ("whisper", "whisper*"),
    ("whisper", "differ* apart & least more minimum greater higher & line"),
    ("renban", "renban*"),
    ("renban", "consecutive & line & !differ difference dot sum* whisper* orthogonal*"),
    ("palindrome", "palindrom*"),
    ("palindrome", "line & read* & same & backward* direction end way"),
    ("region-sum", "region_sum* regionsum* equal_sum_line"),
    ("region-sum", "line & box boxes region 3x3 & sum* total* add* & same equal*"),
    ("region-sum", "line & segment & sum* total* add* & same equal* & !dot circle*"),
    ("white-dot", "kropki*"),
    ("white-dot", "dot white_circle & consecutive differ difference"),
    ("black-dot", "kropki*"),
    ("black-dot", "dot black_circle & ratio double twice half"),
    ("x", "xv"),
    ("x", "x v & sum* add* total* & 5 10 five ten"),
    ("x", "adjacent neighbo* edge orthogonal* domino* & sum* add* & 5 five & 10 ten"),
    ("greater-than", "inequalit* chevron"),
    ("greater-than", "greater_than less_than & sign symbol sudoku"),
    ("greater-than", "point* & smaller lower lesser smallest lowest"),
    ("even", "even & square shaded grey gray odd & !even_if"),
    ("odd", "odd & circle* shaded grey gray even"),
    ("quadruple", "quad quadruple"),
    ("quadruple", "circle* corner intersection & surround* four 4 touch* around 2x2 & appear* placed contain* present found must & !sum*"),
    ("little-killer", "little_killer"),
    ("little-killer", "diagonal* & sum* total* add* & outside indicated arrow clue marked"),
    ("sandwich", "sandwich*"),
    ("sandwich", "between & sum* total* & 1 one & row column outside"),
    ("falling-diagonal", "sudoku_x x_sudoku diagonal_sudoku diagonal_rule diagonal_constraint"),
    ("falling-diagonal", "diagonal & not & repeat* repetition duplicate same twice & !sum* outside adjacent touch* neighbo* allowed"),
    ("falling-diagonal", "diagonal & once 1_9 1_to 1_through unique distinct different & !sum* outside adjacent touch* neighbo* allowed"),
    ("extra-region", "extra_region additional_region windoku hyper*"),
    ("extra-region", "shaded grey gray colored coloured highlighted blue green yellow & region area cell box boxes square window & 1_9 1_to 1_through repeat* & !line dot cage diagonal"),
    ("anti-knight", "antiknight anti_knight knight_constraint knight_move_constraint & !not_anti* not_an_anti* not_apply not_knight"),
    ("anti-knight", "knight & move apart away & not different differ distinct & !consecutive sum*"),
    ("anti-king", "antiking anti_king king_constraint king_move_constraint & !not_anti* not_an_anti* not_apply not_king"),
    ("anti-king", "king & move apart away & not different differ distinct & !consecutive sum*"),
    ("anti-king", "diagonal* corner & touch* adjacent neighbo* meet* & not different & same identical equal matching different repeat* & !consecutive sum* line cage"),
    ("non-consecutive", "nonconsecutive & !line not_apply"),
    ("non-consecutive", "adjacent neighbo* orthogonal* edge side touch* & not & consecutive & !line dot cage diagonal*"),
    ("disjoint-groups", "disjoint* & !not_apply"),
    ("disjoint-groups", "position location same_place same_spot & box boxes region & same corresponding & not different"),
    ("disjoint-groups", "position & box boxes region & each_position each_possible every_position every_possible"),
    ("all-white-dots", "all every & white & dot kropki & given shown marked drawn & !not necessarily"),
    ("all-white-dots", "all every & dot kropki & given shown marked drawn & !not necessarily black"),
    ("all-white-dots", "without absence not_dot not_separated not_joined & dot & not & consecutive"),
    ("all-white-dots", "negative_constraint & !not xv x v black"),
    ("all-black-dots", "all every & black & dot kropki & given shown marked drawn & !not necessarily"),
    ("all-black-dots", "all every & dot kropki & given shown marked drawn & !not necessarily white"),
    ("all-black-dots", "without absence not_dot not_separated not_joined & dot & not & ratio double"),
    ("all-black-dots", "negative_constraint & !not xv x v white"),
    ("all-xv", "all every & x xv & given shown marked drawn & !not necessarily"),
    ("all-xv", "adjacent neighbo* edge orthogonal* domino* without unmarked & not & sum* add* & 5 five & 10 ten & !still not_negative"),
    ("all-xv", "negative_constraint & !not dot kropki"),
];

/// What belongs to the plain rules, or only rounds off another rule.
pub(super) const ASIDES: &[&str] = &[
    "sudoku killer cage rule",
    "row & column",
    "not & all every necessarily negative",
    "repeat* repetition duplicate",
    "any_order",
    "line arrow & straight cross*",
    "line & box boxes region & pass* enter* visit* divide* split* cut",
    "digit number & already",
    "different_line different_sum line_to_line",
    "outside & clue number",
    "dot x v & may can could & without unmarked other",
];

/// What says that the rows and columns are the usual ones.
#[rustfmt::skip]
pub(super) const USUAL: &[&str] = &[
    "normal standard classic regular usual ordinary basic irregular & sudoku & !not_apply except almost",
    "row & column & once not without each every & !except may_repeat can_repeat",
];

/// What changes the meaning of clues that look like ours, so that they prove nothing.
#[rustfmt::skip]
pub(super) const TWISTS: &[&str] = &[
    "liar lying wrogn doubler halver negator schrodinger schrödinger & cell digit clue cage given line",
    "lie & cage clue given & !lie_in lie_on lie_between lie_within lie_at lie_with lie_along not",
    "cage & product multipl* & digit number",
    "cage & may_repeat can_repeat may_be_repeated & !not diagonal arrow line",
    "rule & not_apply & sudoku killer",
    "thermo* & slow stay",
];

/// What a rule is about. A sentence without these is a remark.
pub(super) const SUBJECT: &str = "box boxes cage cell circle clue column constraint diagonal digit \
    dot grid line number region row square sum total value arrow loop path shade*";

/// What makes a sentence a remark all the same.
pub(super) const REMARK: &str = "aesthetic* cosmetic* decorat* clarity clarify purely visual* \
    thank* enjoy* dedicated inspired luck fun hint eg example instance ie";

/// The other words of our rules, beside those of the plain rules and of the patterns.
pub(super) const VOCABULARY: &str = "along across adjacent again allow anti another apart arranged \
    as attached away backward being belong below beside between bigger both bottom border boundary \
    boundaries break chess circled color colour connect connected connecting connection consist \
    continuous corresponding create cross crossing cut denote denoted direction directly divide \
    divided dutch either end ending exact feature filled first form forming forward four further \
    german go greater he high hollow horizontal horizontally however identical immediately include \
    included including indicating individual instead join joined joining large larger last lie like \
    linked long low lowest highest main major make marking mean meet move moving multiple n near \
    negative neither next non nor note numerical numerically obey off opaque open order other out \
    outer over own pair part pass passe passing permit permitted point pointed pointing positive \
    possible possibly provided put random range reading relationship relative represent \
    respectively right run same section see segment separate separated separating seperated \
    sequence sequential series shaft shape share sharing shaded single smaller solid some sometime \
    somewhere split start starting still straight strictly string subject such tail their then \
    thin three tip toward travel two type unfilled vertical vertically visit way well what whenever \
    whereas while whose would could either five six seven eight ten 6x6 4x4 8x8 7x7 5x5 2x3 3x2 2x4 \
    4x2 cannot placing known dark pale bright group distance away head lying itself otherwise \
    necessary constraint dashed indicator inner exist mark apply about around printed also foot \
    hold many shapes rise wise orthogonally absolute among condition following know re satisfy \
    separately stripe tell themselves whether";

/// Whether the words have something of the group.
pub(super) fn has(words: &[&str], group: &str) -> bool {
    group.split(' ').any(|phrase| {
        (0..words.len()).any(|start| {
            let mut rest = words[start..].iter();
            phrase.split('_').all(|part| rest.next().is_some_and(|word| is_form_of(word, part)))
        })
    })
}

pub(super) fn is_form_of(word: &str, part: &str) -> bool {
    match part.strip_suffix('*') {
        Some(start) => word.starts_with(start),
        None => word == part || word.strip_suffix('s') == Some(part),
    }
}

pub(super) fn fits(words: &[&str], pattern: &str) -> bool {
    pattern.split(" & ").all(|group| match group.strip_prefix('!') {
        Some(banned) => !has(words, banned),
        None => has(words, group),
    })
}
