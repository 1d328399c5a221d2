//! Samples, limits and formulas, from each kind of page.

use crate::{html, input_txt, page_text};
use judge_problem::Site;
use judge_statement::{Judging, Page, Tolerance, describe};

fn samples(page: &Page) -> Vec<(&str, &str)> {
    page.samples.iter().map(|sample| (&*sample.input, &*sample.output)).collect()
}

#[test]
fn a_served_page_gives_each_sample_once() {
    let text = page_text("served.html");
    let page = Page::read(&text);
    assert_eq!(samples(&page), [("2\n4 -1\n<o\n", "1.5\n")]);
    assert_eq!(page.url.unwrap(), "https://atcoder.jp/contests/demo1/tasks/demo1_b");
    assert_eq!((page.limits.timeout, page.limits.memory), (Some(2.5), Some(512)));
    assert_eq!(page.judging, Judging { tolerance: Tolerance::Either(1e-7), ..Judging::default() });
    assert_eq!(
        input_txt(&text),
        "N\nA_1 A_2 ... A_N\nS\n\n1 <= N <= 2*10^5\n-10^12 <= A_i < 10^12\n\
         S consists of '<o'\n|S| = N\n? 灯籠は倒れない\n"
    );
}

#[test]
fn a_saved_page_has_buttons_and_rendered_maths() {
    let text = page_text("saved.html");
    let page = Page::read(&text);
    assert_eq!(samples(&page), [("7 20\n", "2\n7 13\n")]);
    assert!(page.judging.several_answers);
    assert_eq!(input_txt(&text), "K X\n\n1 <= K <= 10^3\n0 <= X <= 2^9\n");
}

#[test]
fn paiza_text_reads_the_same_however_it_is_saved() {
    let clean = page_text("paiza.txt");
    let messy = format!("\u{feff}{}", clean.replace('\n', "  \r\n").replace("例2", "例２"));
    for text in [clean, messy] {
        let page = Page::read(&text);
        assert_eq!(page.site, Some(Site::Paiza));
        assert_eq!(samples(&page), [("2 3\nk..\n..k\n", "2\n"), ("1 1\n.\n", "なし\n")]);
        assert_eq!(
            input_txt(&text),
            "H W\nS_0\n...\nS_{H-1}\n\n1 <= H, W <= 1000\n|S_i| = W\nS_i consists of '.k'\n\
             ? 畑の端には必ず柵があります\n"
        );
    }
}

fn copied(constraint: &str, output: &str) -> String {
    format!("制約\n{constraint}\n入力\nN M\n出力\n入力例 1\nCopy\n1 2\n出力例 1\nCopy\n{output}\n")
}

#[test]
fn a_copied_bound_is_kept_only_if_it_is_certain() {
    let last_line =
        |constraint| input_txt(&copied(constraint, "3")).lines().last().unwrap().to_owned();
    assert_eq!(last_line("−1≤N≤2×10 \n5\n "), "-1 <= N <= 2*10^5");
    assert_eq!(last_line("N\n\u{e020}\n=M"), "N != M");
    let doubtful = [
        "1≤N≤105",
        "1≤N≤10\n9\n",
        "N\n\n=M−1",
        "1≤N≤ \n2\nM\n\u{200b}\t\n ",
        "M が奇数のとき、\nN≤1",
    ];
    for constraint in doubtful {
        assert!(last_line(constraint).starts_with("? "), "{constraint}");
    }
}

#[test]
fn a_copied_output_ends_where_its_explanation_starts() {
    let read = |output| Page::read(&copied("", output)).samples.remove(0);
    for clear in ["3\n4\n答えは 3 と 4 です。", "3\n4\nThe sum is 7.", "3\n4"] {
        assert_eq!((&*read(clear).output, read(clear).unsure), ("3\n4\n", false));
    }
    assert!(read("3\n1+2=3").unsure);
    assert!(read("3\n\n4").unsure);
}

#[test]
fn there_is_no_input_txt_unless_the_samples_fit() {
    judge_lang::speak(judge_lang::Language::English);
    let reason = |page: &str| describe(&Page::read(page)).err().unwrap();
    assert!(reason(&html("N M", &[], "1 2 3")).contains("sample 1 does not fit"));
    assert!(reason(&html("好きな数", &[], "1")).contains("no format"));
    assert!(reason(&html("N", &["1 ≤ N"; 200], "1")).contains("too long"));
}

#[test]
fn odd_spaces_and_wide_digits_read_as_a_clean_paste_does() {
    let odd: [fn(&str) -> String; 4] = [
        |text| text.replace(' ', "\u{a0}"),
        |text| text.replace(' ', "\u{3000}"),
        |text| text.replace(' ', "\u{200b} ").replace('\n', "\n\u{200b}"),
        |text| text.replace('1', "１").replace('2', "２"),
    ];
    for name in ["paiza.txt", "text.txt"] {
        let clean = page_text(name);
        for pasted in odd.map(|spoil| spoil(&clean)) {
            assert_eq!(Page::read(&pasted).samples, Page::read(&clean).samples, "{pasted}");
            assert_eq!(input_txt(&pasted), input_txt(&clean), "{pasted}");
        }
    }
    let entities = Page::read(&crate::html("N M", &[], "１&nbsp;2&#x200b;"));
    assert_eq!(entities.samples[0].input, "1 2\n");
    // In Japanese text they may be data.
    assert_eq!(Page::read(&crate::html("S", &[], "第１　回")).samples[0].input, "第１　回\n");
}
