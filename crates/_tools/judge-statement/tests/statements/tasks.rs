//! Nothing on a page is lost or mixed: each task, each sample, and the judge that it is from.

use crate::{input_txt, page_text};
use judge_problem::Site;
use judge_statement::Page;

/// Each task as its label, then its samples.
fn tasks(text: &str) -> Vec<String> {
    let task = |page: &Page| {
        let samples =
            page.samples.iter().map(|sample| format!(" {}>{}", sample.input, sample.output));
        let label = page.label.clone().unwrap_or("?".into());
        (label + &samples.collect::<String>()).replace('\n', "/")
    };
    Page::read_all(text).iter().map(task).collect()
}

fn with_samples(samples: &str) -> Page {
    Page::read(&format!("<h3>入力</h3><pre>N</pre>{samples}"))
}

#[test]
fn each_task_of_a_page_has_its_own_samples() {
    let two = page_text("two-tasks.html");
    assert_eq!(tasks(&two), ["A 2/3 4/>7/ 1/9/>9/", "B 3/1 5 2/>5/"]);
    let in_two_languages = page_text("served.html");
    assert_eq!(tasks(&in_two_languages).len(), 1);
    assert_eq!(tasks(&in_two_languages.repeat(3)), ["B 2/4 -1/<o/>1.5/"; 3]);
}

#[test]
fn each_task_of_a_paste_has_its_own_samples_and_limits() {
    let task = |title, seconds| {
        format!(
            "{title}\n実行時間制限: {seconds} sec / メモリ制限: 64 MiB\n\n問題文\n数えます。\n入力\nN\n\
             入力例 1\nCopy\n{seconds}\n出力例 1\nCopy\n0\n"
        )
    };
    let contest = task("G - Kites", 2) + &task("Ex - Strings", 5);
    assert_eq!(tasks(&contest), ["G 2/>0/", "Ex 5/>0/"]);
    assert_eq!(Page::read_all(&contest)[1].limits.timeout, Some(5.0));

    let paiza = page_text("paiza.txt");
    let both = Page::read_all(&(paiza.clone() + &paiza.replace("demo__field", "demo__farm")));
    let ends = both
        .iter()
        .map(|page| (page.url.as_ref().unwrap().rsplit('_').next(), &*page.samples[1].output));
    assert_eq!(ends.collect::<Vec<_>>(), [(Some("field"), "なし\n"), (Some("farm"), "なし\n")]);
}

#[test]
fn headings_need_not_be_marked() {
    let text = page_text("plain-headings.html");
    assert_eq!(tasks(&text), ["A 2/3 4/>7/ 1/9/>9/"]);
    assert_eq!(input_txt(&text), input_txt(&page_text("kilobytes.html")));
    let under_a_menu = text.replace("<body>", "<body><ul><li>問題</li></ul>");
    assert_eq!(Page::read(&under_a_menu).limits.timeout, Some(2.0));
}

#[test]
fn full_width_dots_are_dots() {
    let text = page_text("wide-dots.html");
    for dots in ["．．．", "・・・", "。。。", ". . ."] {
        assert!(
            input_txt(&text.replace("．．．", dots)).starts_with("N\nW_1 W_2 ... W_N\n"),
            "{dots}"
        );
    }
}

#[test]
fn a_sample_may_have_an_odd_heading() {
    assert_eq!(tasks(&page_text("lost-sample.html")), ["A 2/3 4/>7/ 1/9/>9/ 3/1 1 1/>3/"]);
    for (input, output) in [
        ("<h4>入力例 2</h4>", "<h4>出力例 2</h4>"),
        ("<p><b>【入力例２】</b></p>", "<p><b>【出力例２】</b></p>"),
        ("<h3>サンプル入力 その2</h3>", "<h3>サンプル出力 その2</h3>"),
        ("<h3>入力例 ②</h3>", "<h3>入力例 2 に対する出力</h3>"),
        ("<h3>Sample Input #2</h3>", "<h3>Output for the Sample Input 2</h3>"),
    ] {
        let first = "<h3>入力例 1</h3><pre>1</pre><h3>出力例 1</h3><pre>2</pre>";
        let page = with_samples(&format!("{first}{input}<pre>3</pre>{output}<pre>4</pre>"));
        let last = page.samples.last().unwrap();
        assert_eq!((page.samples.len(), &*last.input, &*last.output), (2, "3\n", "4\n"), "{input}");
        assert!(page.unread_samples.is_empty(), "{input}");
    }
    let copied = "入力\nN\n入力例 1（追加）\n1\n出力例 1（追加）\n2\n入力例 1 と同じ形です。\n";
    assert_eq!(tasks(copied), ["? 1/>2/"]);
}

#[test]
fn a_line_of_a_sample_may_look_like_a_heading() {
    let words = "input\nexample\n注意\nサンプル\n";
    let page = Page::read(&format!("入力される値\nS\n入力例1\n{words}\n出力例1\n{words}"));
    assert_eq!((&*page.samples[0].input, &*page.samples[0].output), (words, words));
}

#[test]
fn inputs_and_outputs_are_paired_by_number() {
    let page = with_samples(
        "<h3>入力例 1</h3><pre>1</pre><h3>入力例 2</h3><pre>2</pre>\
         <h3>出力例 1</h3><pre>10</pre><h3>出力例 1 の説明</h3><pre>5+5</pre><h3>出力例 2</h3><pre>20</pre>",
    );
    let pairs = page.samples.iter().map(|sample| format!("{}{}", sample.input, sample.output));
    assert_eq!(pairs.collect::<Vec<_>>(), ["1\n10\n", "2\n20\n"]);
    assert!(page.unread_samples.is_empty());
}

#[test]
fn what_is_not_read_as_a_sample_is_named() {
    let page = with_samples(
        "<h3>出力例 1</h3><pre>1</pre><h3>入力例 2</h3><p>長いので省きます。</p>\
         <h3>入出力例 3</h3><pre>3 9</pre><h3>入力例 4</h3><pre>4</pre><h3>Test 5</h3><pre>5</pre>",
    );
    assert!(page.samples.is_empty());
    assert_eq!(page.unread_samples, ["出力例 1", "入力例 2", "入出力例 3", "Test 5", "入力例 4"]);
    assert!(Page::read("入力\nN\n入力例 1\n1\n出力例 1\n").samples[0].unsure);
}

#[test]
fn an_input_keeps_its_empty_last_line() {
    let page =
        with_samples("<h3>入力例 1</h3><pre>\n0\n\n\t</pre><h3>出力例 1</h3><pre>0\n\n</pre>");
    assert_eq!((&*page.samples[0].input, &*page.samples[0].output), ("0\n\n", "0\n"));
}

#[test]
fn another_judge_is_not_taken_for_atcoder() {
    let origin = |head: &str| {
        let page = Page::read(&format!("{head}<h2>Input</h2><pre>N</pre>"));
        (page.site, page.other_judge, page.url)
    };
    let other = |name: &str| (Some(Site::Other), Some(name.to_owned()));
    let (site, judge, url) =
        origin(r#"<link rel="canonical" href="https://judge.test/p?id=7#top">"#);
    assert_eq!(
        ((site, judge), url.as_deref()),
        (other("judge.test"), Some("https://judge.test/p?id=7"))
    );
    let (site, judge, _) = origin("<title>Sum | Aizu Online Judge</title>");
    assert_eq!((site, judge), other("Aizu Online Judge"));
    let saved = "<!-- saved from url=(0044)https://atcoder.jp/contests/demo1/tasks_print -->";
    assert_eq!(origin(saved), (Some(Site::Atcoder), None, None));
    assert_eq!(
        origin("<h3>問題文</h3><p>She also competes on Codeforces.</p>").0,
        Some(Site::Atcoder)
    );
}
