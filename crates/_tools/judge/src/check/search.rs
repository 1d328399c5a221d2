//! Generated inputs on every core, as the schedule says, until one surely fails or the time is up.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use indicatif::ProgressBar;
use judge_inputs::{Coverage, FULL, SMALL, hash};
use judge_lang::tr;
use judge_problem::files::name_of;
use judge_problem::terminal::{setting, setting_to};
use judge_problem::{Role, warn};
use judge_runner::Answer;

use super::cores::until_found;
use super::examiner::{Examined, Examiner, Manner, Subject};
use super::finding::{Finding, Rank, Reservation};
use super::progress::progress;
use super::schedule::{BRIEFLY, InputKind, Schedule, Slot, USUAL_TIME};
use super::supply::{Made, Order, Stream, Supply};

/// A generator that repeats itself this often in a row has nothing new.
const MOST_REPEATS: usize = 100;
/// If the time ends before this many inputs have been run, they prove little.
const FEW: usize = 30;
/// An input of this size is near the limits, unless another is this many times as long.
const NEAR_THE_LIMITS: (u32, usize) = (FULL / 2, 10);

struct Searcher<'a> {
    examiner: &'a Examiner<'a>,
    supply: &'a Supply,
    start: Instant,
    progress: ProgressBar,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    schedule: Schedule,
    /// The best of what was found.
    best: Option<Finding>,
    seen: HashSet<u64>,
    repeats: usize,
    has_no_more: bool,
    large_inputs: usize,
    /// The length and the hash of each input of a size near the limits, legal or not.
    largest: Vec<(usize, u64)>,
    put_off: Vec<Made>,
    has_uncompared: bool,
}

/// Looks for something better than `best`. Where it finds nothing, it notes what it has covered.
/// Slow samples take up to half of its time.
pub fn search(
    examiner: &Examiner<'_>,
    supply: &Supply,
    best: Option<Finding>,
    on_samples: Duration,
) -> Result<Option<Finding>> {
    let Subject { problem, record, .. } = examiner.subject;
    let time = problem.settings.search.unwrap_or(USUAL_TIME);
    let time = time - on_samples.saturating_sub(Duration::from_secs(1)).min(time / 2);
    let has_little_to_learn = problem.is_solved_in_rust() || !examiner.knows_answers();
    let is_brief = has_little_to_learn && problem.settings.search.is_none();
    // Its build must not take the search's time.
    record.until_interrupt(|| Ok(examiner.checked()))?;
    let mut state = State { schedule: Schedule::new(time, is_brief), ..State::default() };
    best.into_iter().for_each(|best| state.keep(best));
    let state = Mutex::new(state);
    let progress = progress(tr!("Searching for {time:.0?}:", "探索中（{time:.0?}）:"));
    let search = Searcher { examiner, supply, start: Instant::now(), progress, state };
    let mut stream = supply.stream();
    record.until_interrupt(|| search.run(&mut stream))?;
    if search.state().best.is_none() && !record.was_interrupted() {
        search.ensure_any_was_run()?;
        search.note_coverage(stream.coverage());
    }
    let assumed = supply.assumed_bounds().join(", ");
    if !assumed.is_empty() {
        let file = name_of(&problem.format_file);
        record.note(tr!(
            "{file} lacks a bound, so this was assumed: {assumed}.",
            "{file} に上限や下限がないため、{assumed} と仮定しました。"
        ));
    }
    Ok(search.state().best.take())
}

impl Searcher<'_> {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no panic")
    }

    fn run(&self, stream: &mut Stream) -> Result<()> {
        let mut is_over = false;
        while !is_over {
            let orders = std::iter::from_fn(|| self.next(stream));
            let found = until_found(self.examiner.cores, orders, |it| self.attempt(it.0, it.1));
            is_over = found.is_empty();
            for found in found {
                is_over = is_over || self.weigh(found?)?;
            }
        }
        Ok(())
    }

    fn next(&self, stream: &mut Stream) -> Option<(Slot, Order)> {
        loop {
            let turn = self.state().schedule.next(self.start.elapsed())?;
            let is_stuck = self.state().repeats >= MOST_REPEATS;
            let order = match turn.kind {
                InputKind::Small if is_stuck => None,
                InputKind::Small => stream.next(),
                InputKind::LikeASample => stream.like_a_sample(&self.examiner.sample_inputs),
                InputKind::Large if matches!(stream.coverage(), Coverage::All { .. }) => None,
                InputKind::Large => {
                    let count = &mut self.state().large_inputs;
                    *count += 1;
                    self.supply.large(*count - 1)
                }
                InputKind::PutOff => self.state().put_off.pop().map(Order::Again),
            };
            if let Some(order) = order {
                return Some((turn, order));
            }
            let mut state = self.state();
            state.has_no_more |= turn.kind == InputKind::Small;
            state.schedule.skip(turn);
            state.schedule.use_up(turn.kind);
        }
    }

    /// The order's input, if it is legal and new.
    fn admit(&self, turn: Slot, order: Order) -> Result<Option<Made>> {
        if let Order::Again(made) = order {
            return Ok(Some(made));
        }
        let made = self.supply.make(order, self.examiner)?;
        let (key, mut state) = (made.as_ref().map(|it| hash(&it.case.input)), self.state());
        if let Some((made, key)) =
            made.as_ref().zip(key).filter(|it| it.0.size >= NEAR_THE_LIMITS.0)
        {
            state.largest.push((made.case.input.len(), key));
        }
        let is_legal = made.as_ref().is_some_and(|made| made.is_legal);
        let is_new = is_legal && key.is_some_and(|key| state.seen.insert(key));
        if is_new {
            state.repeats = 0;
        } else {
            state.repeats +=
                usize::from(turn.kind == InputKind::Small && (is_legal || state.seen.is_empty()));
            state.schedule.skip(turn);
        }
        Ok(made.filter(|_| is_new))
    }

    /// A failure that is better than the best so far, with its input's size.
    fn attempt(&self, turn: Slot, order: Order) -> Result<Option<(Finding, u32)>> {
        let Some(made) = self.admit(turn, order)? else { return Ok(None) };
        let (count, name) = (self.state().seen.len(), &made.case.name);
        self.progress.set_message(tr!("{count} tried; {name}", "{count} 件実行済み、{name}"));
        let allowance = self.state().schedule.allowance(turn.kind, made.size <= SMALL);
        let runs_if_refused = turn.kind == InputKind::Large;
        let manner = Manner { allowance, is_thorough: turn.is_thorough, runs_if_refused };
        let (start, size) = (Instant::now(), made.size);
        let examined = self.examiner.examine(made.case.clone(), manner)?;
        let mut state = self.state();
        if turn.kind == InputKind::Small {
            state.schedule.charge(turn, start.elapsed(), allowance);
        }
        match examined {
            Examined::PutOff => state.put_off.push(made),
            Examined::Uncompared => state.has_uncompared = true,
            Examined::Failed(mut found) => {
                // Whoever writes a generator has read the statement.
                found.origin = made.seed.map(|seed| (seed, size));
                if made.seed.is_none() {
                    found.doubt =
                        found.doubt.or_else(|| self.examiner.doubt_of_the_input(&made.case.input));
                }
                if found.is_slow() {
                    state.schedule.note_time_out();
                }
                return Ok(state.is_better(&found, size).then_some((*found, size)));
            }
            Examined::Right => {}
        }
        Ok(None)
    }

    /// Keeps a better finding if it repeats, and says whether that ends the search.
    fn weigh(&self, (found, size): (Finding, u32)) -> Result<bool> {
        if !self.state().is_better(&found, size) {
            return Ok(false);
        }
        let name = found.trial.case.name.clone();
        self.progress
            .set_message(tr!("{name}, again and alone", "{name} を単独で再実行しています"));
        let found = self.examiner.repeat(found)?;
        let mut state = self.state();
        let Some(found) = found.filter(|found| state.is_better(found, size)) else {
            return Ok(false);
        };
        let (rank, title) = (found.rank(), found.title());
        let is_over = matches!(rank, Rank::Sure | Rank::LikeASample) || is_endless(&found, size);
        if let Some(Reservation::Unenforced { .. }) = found.doubt {
            state.schedule.note_doubt(self.start.elapsed());
        }
        if found.is_sure() {
            let news = tr!(
                "Found: {title} on {name}. Looking for a smaller failure; Ctrl-C shows the best so far.",
                "反例が見つかりました（{title}: {name}）。より小さい反例を探します。Ctrl-C で、その時点の反例を表示します。"
            );
            self.progress.suspend(|| warn!("{news}"));
        }
        state.keep(found);
        Ok(is_over)
    }

    /// A search that could run nothing has a broken helper, or a format that no input meets.
    fn ensure_any_was_run(&self) -> Result<()> {
        let Subject { problem, judge, record, .. } = self.examiner.subject;
        let (counts, has_none) = (record.counts(), self.state().seen.is_empty());
        let is_answered =
            |sample| matches!(self.examiner.answer(sample, judge, BRIEFLY), Ok(Answer::Known(..)));
        let (refused, account) = &counts.refused;
        if !refused.is_empty()
            && !counts.generated.values().any(|&it| it)
            && !self.examiner.samples.iter().any(is_answered)
        {
            bail!(tr!("no answer to compare with: {account}", "比べる答えがありません: {account}"));
        }
        if let Some(objection) = counts.illegal.first().filter(|_| has_none) {
            bail!(tr!(
                "every generated input was rejected as not legal: {objection}",
                "生成した入力がすべて制約違反と判定されました: {objection}"
            ));
        }
        if let Some(format) =
            problem.format.as_ref().filter(|_| has_none && !problem.has(Role::Gen))
        {
            // The plain generator names the constraint that cannot be met.
            judge_inputs::generate(format, 0, 1).with_context(|| name_of(&problem.format_file))?;
        }
        Ok(())
    }

    fn note_coverage(&self, coverage: Coverage) {
        let Subject { problem, record, .. } = self.examiner.subject;
        let (state, counts) = (self.state(), &mut *record.counts());
        let (more, generator) = (setting_to("search", "60"), setting("gen"));
        if let (Coverage::All { count }, []) = (coverage, &*state.put_off) {
            return counts.notes.extend((!state.has_uncompared).then(|| {
                tr!(
                    "Every legal input was tried: there are {count}.",
                    "制約を満たす入力 {count} 通りをすべて試しました。"
                )
            }));
        }
        let longest = state.largest.iter().map(|it| it.0).max().unwrap_or(0);
        let near = state.largest.iter().filter(|it| it.0 * NEAR_THE_LIMITS.1 >= longest);
        let near = near.filter_map(|(_, key)| counts.generated.get(key)).max().copied();
        counts.compared_only_small = near == Some(false);
        let count = counts.generated.len();
        if problem.has(Role::Gen) && state.has_no_more && state.seen.len() == 1 {
            counts.gaps.push(tr!(
                "{generator} printed the same input every time, so only one was tried. It gets a seed and a size as its arguments: use the seed.",
                "{generator} が毎回同じ入力を出力したため、1 件しか試せていません。引数で渡されるシード（とサイズ）を使ってください。"
            ));
        } else if count < FEW && !(state.has_no_more && state.put_off.is_empty()) {
            counts.gaps.push(tr!(
                "Generated inputs that were run before the time ended: only {count}. To run more, add {more}.",
                "時間内に実行できた生成入力は {count} 件だけです。増やすには {more} を付けてください。"
            ));
        }
        if near.is_none() {
            counts.gaps.push(tr!(
                "No input near the limits was run: there was no time, or none was legal. A {generator} can print one for the size {FULL}.",
                "制約の上限に近い入力は試せていません。時間が足りないか、制約を満たすものを作れませんでした。{generator} を指定すると、サイズ {FULL} の入力として作れます。"
            ));
        }
    }
}

impl State {
    fn is_better(&self, found: &Finding, size: u32) -> bool {
        is_endless(found, size) && self.best.as_ref().is_some_and(Finding::is_slow)
            || self.best.as_ref().is_none_or(|best| found.rank() < best.rank())
    }

    fn keep(&mut self, best: Finding) {
        // One slow input says all that the large ones can.
        if best.is_slow() && best.doubt.is_none() {
            self.schedule.note_time_out();
            self.schedule.use_up(InputKind::Large);
        }
        self.best = Some(best);
    }
}

/// Too much time for a small input. To search on would only wait for more of those.
fn is_endless(found: &Finding, size: u32) -> bool {
    found.rank() == Rank::Slow && size <= SMALL
}
