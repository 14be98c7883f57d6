//! The explanation with the least to read: a beam search over the steps beyond singles.
//!
//! Each round extends a few routes by every open step, plays the singles that follow,
//! and keeps the routes whose cost so far plus the work left is smallest.

use super::ladder::{fill_singles, first_rung, hardest, plain_path};
use super::prune::prune;
use super::rectangles;
use crate::board::{CandidateSet, Grid};
use crate::step::{Proof, Step, Technique, TechniqueSet};
use crate::techniques::{Playout, Survey, Wanted, tighten};

/// Costs, in tenths of a premise. A new picture and a new idea weigh as much as four premises.
const PER_STEP: usize = 40;
const PER_PREMISE: usize = 10;

/// Larger steps are made only where nothing smaller applies.
const COMFORTABLE_SIZE: usize = 12;

/// What the search may spend on looking wide, in candidates surveyed by the quick rungs. After that
/// it follows one route. Counting work and not time keeps the result the same on every run.
const EFFORT: usize = 1800;
const WIDTH: usize = 4;

/// The rungs tried at every turn.
const QUICK: TechniqueSet = TechniqueSet::up_to(Technique::Aic);
/// Tried too while effort lasts, and each as dear as three quick surveys. The ALS rungs and
/// their like are slow and seldom shorter, so they are asked only when nothing else applies.
const DEAR: TechniqueSet = TechniqueSet::of(&[Technique::GroupedAic, Technique::ForcingNet]);

/// The steps beyond singles, none later on the ladder than the puzzle needs.
/// None if the techniques do not finish it.
pub fn path(start: &Grid, techniques: TechniqueSet) -> Option<Vec<Step>> {
    let needed = hardest(start, techniques)?;
    let mut search = Search {
        start,
        techniques: techniques & TechniqueSet::up_to(needed),
        effort: EFFORT,
        best: None,
    };
    let mut beam = Vec::from_iter(search.settle(Route {
        grid: start.clone(),
        steps: Vec::new(),
        cost: 0,
    }));
    while !beam.is_empty() {
        beam = search.round(&beam);
    }
    // A digit in the corner of a needed rectangle spoils it, and that can stop every route.
    Some(search.best.map(|best| best.steps).unwrap_or_else(|| {
        let path = rectangles::path(start, search.techniques)
            .unwrap_or_else(|| plain_path(start, techniques));
        prune(start, path, techniques)
    }))
}

/// Between steps of one size, the earlier rung wins.
fn cost(step: &Step) -> usize {
    PER_STEP + PER_PREMISE * step.size() + step.technique as usize / 3
}

/// A guess at the cost still to come. Cells with two candidates count less: chains run through them.
fn work_left(position: &Playout) -> usize {
    let [_, twice, thrice] = position.crowding();
    20 * (position.open().len() + position.cells_left()) - 10 * (twice - thrice).len()
}

#[derive(Clone)]
struct Route {
    grid: Grid,
    steps: Vec<Step>,
    cost: usize,
}

/// A route with one more step.
struct Extension<'a> {
    route: &'a Route,
    step: Step,
    cost: usize,
    work_left: usize,
    open: CandidateSet,
}

struct Search<'a> {
    start: &'a Grid,
    techniques: TechniqueSet,
    effort: usize,
    best: Option<Route>,
}

impl Search<'_> {
    fn round(&mut self, beam: &[Route]) -> Vec<Route> {
        let mut extensions: Vec<_> = beam
            .iter()
            .flat_map(|route| self.extensions(route))
            .collect();
        extensions.sort_by_cached_key(|next| (next.work_left > 0, next.cost + next.work_left));
        let can_look_wide = self.effort > 0 && self.techniques - QUICK == TechniqueSet::EMPTY;
        let width = if can_look_wide { WIDTH } else { 1 };
        let (mut kept, mut seen) = (Vec::new(), Vec::new());
        for Extension {
            route,
            mut step,
            cost,
            work_left,
            open,
        } in extensions
        {
            let still_to_pay = if work_left > 0 {
                PER_STEP + PER_PREMISE
            } else {
                0
            };
            if kept.len() < width && cost + still_to_pay < self.bound() && !seen.contains(&open) {
                seen.push(open);
                let mut route = Route {
                    cost,
                    ..route.clone()
                };
                tighten(&mut step, &route.grid);
                step.effects.apply(&mut route.grid);
                route.steps.push(step);
                kept.extend(self.settle(route));
            }
        }
        kept
    }

    /// Plays the singles. A route that ends there competes for the best; any other is handed back.
    fn settle(&mut self, mut route: Route) -> Option<Route> {
        if !fill_singles(&mut route.grid, self.techniques) {
            return Some(route);
        }
        route.steps = prune(self.start, route.steps, self.techniques);
        route.cost = route.steps.iter().map(cost).sum();
        if route.cost < self.bound() {
            self.best = Some(route);
        }
        None
    }

    fn bound(&self) -> usize {
        self.best.as_ref().map_or(usize::MAX, |best| best.cost)
    }

    fn extensions<'a>(
        &mut self,
        route: &'a Route,
    ) -> impl Iterator<Item = Extension<'a>> + use<'a> {
        let before = Playout::new(&route.grid);
        self.open_steps(route).into_iter().map(move |step| {
            let mut after = before;
            after.strike_all(&step.effects.remove);
            step.effects.place.inspect(|&placed| after.place(placed));
            after.play_singles();
            Extension {
                route,
                cost: route.cost + cost(&step),
                step,
                work_left: work_left(&after),
                open: after.open(),
            }
        })
    }

    fn open_steps(&mut self, route: &Route) -> Vec<Step> {
        let affordable = self.bound().saturating_sub(route.cost + PER_STEP + 1) / PER_PREMISE;
        let wanted = Wanted::UpTo(affordable.min(COMFORTABLE_SIZE));
        let survey = Survey::new(&route.grid);
        let find = |technique| {
            survey
                .find(technique, wanted)
                .into_iter()
                .filter(|step| !doubles_back(step))
        };
        // Forcing chains cost little, and a puzzle that needs nets is long enough to be worth any effort.
        let rungs = match self.techniques.iter().last() {
            Some(Technique::ForcingChain) => QUICK | TechniqueSet::of(&[Technique::ForcingChain]),
            _ if self.effort > 0 || self.techniques.contains(Technique::ForcingNet) => QUICK | DEAR,
            _ => QUICK,
        };
        let menu = (rungs & self.techniques) - TechniqueSet::SINGLES;
        let surveys = 1 + 3 * (menu & DEAR).iter().count();
        self.effort = self
            .effort
            .saturating_sub(surveys * route.grid.open().len());
        let steps: Vec<Step> = menu.iter().flat_map(find).collect();
        if !steps.is_empty() || self.best.is_some() {
            return steps;
        }
        let rare =
            self.techniques - TechniqueSet::SINGLES - menu - TechniqueSet::of(&[Technique::Trial]);
        let rare_steps = rare.iter().map(|technique| find(technique).collect());
        let nets = self
            .techniques
            .contains(Technique::ForcingNet)
            .then_some(&survey)
            .into_iter()
            .map(smallest_nets);
        let steps = rare_steps.chain(nets).find(|steps| !steps.is_empty());
        steps.unwrap_or_else(|| first_rung(&route.grid, self.techniques, Wanted::Smallest))
    }
}

/// The nets that are at most a few premises larger than the smallest.
fn smallest_nets(survey: &Survey) -> Vec<Step> {
    let mut nets = survey.find(Technique::ForcingNet, Wanted::ALL);
    let smallest = nets.iter().map(Step::size).min().unwrap_or(0);
    nets.retain(|net| net.size() <= smallest + 4);
    nets
}

/// A chain that uses a premise twice holds a shorter one, and is hard to follow.
fn doubles_back(step: &Step) -> bool {
    matches!(step.proof, Proof::Chain(_)) && step.proof.premises().len() < step.size()
}
