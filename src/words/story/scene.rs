//! A step beyond singles, with what its place among other steps adds.

use crate::step::{Step, Turn};
use crate::words::steps::{Description, Payoff, describe, helps, notation, spot};
use crate::words::{And, Language, Role, Sentence, Tagged, phrases};

#[derive(Clone, Debug)]
pub struct Scene {
    /// The step's number, from 1.
    pub number: usize,
    /// Such as "Hurdle 1, step 25: X-Wing on 5".
    pub heading: Sentence,
    pub description: Description,
    /// Whether no earlier step has used its technique.
    pub is_first_use: bool,
    /// On a technique's first use: "To spot it: ..."
    pub spot: Option<Sentence>,
    /// "Why it helps: ..."
    pub helps: Option<Sentence>,
    /// All of it in one line: forum notation, and the steps that it uses.
    pub brief: Sentence,
}

impl Scene {
    /// Under the step's own title, for a reader who has seen the `earlier` steps.
    pub fn new<'a>(
        language: Language,
        turn: &Turn,
        earlier: impl IntoIterator<Item = &'a Step>,
    ) -> Self {
        let (step, grid) = (turn.step, &turn.grid);
        let description = describe(language, turn);
        let is_first_use = earlier
            .into_iter()
            .all(|other| other.technique != step.technique);
        let uses = turn.uses();
        let numbers = And(uses.iter().map(|used| Tagged(Role::StepNumber, used.step)));
        let uses = (!uses.is_empty()).then(|| after(language, Sentence::of(language, numbers)));
        let brief = [
            Role::Plain.text(notation(step, grid)),
            uses.unwrap_or_default(),
        ];
        Self {
            number: turn.number,
            heading: description.title.clone().in_role(Role::Strong),
            description,
            is_first_use,
            spot: is_first_use.then(|| spot(language, step, grid)).flatten(),
            helps: None,
            brief: Sentence::join(brief, "  "),
        }
    }

    /// The same with the single that the step opens, or the first of the `later` steps to need it.
    #[must_use]
    pub fn with_payoff(mut self, language: Language, turn: &Turn, later: &[&Turn]) -> Self {
        match helps(language, turn, later).filter(|_| !turn.step.technique.is_single()) {
            Some(Payoff::News(news)) => self.helps = Some(why_it_helps(language, news)),
            Some(Payoff::UsedBy(user)) => {
                let Description {
                    argument, outline, ..
                } = &mut self.description;
                let arguments = outline
                    .iter_mut()
                    .map(|outline| &mut outline.0)
                    .chain([argument]);
                for conclusion in arguments.filter_map(|argument| argument.last_mut()?.last_mut()) {
                    conclusion.text = Sentence::join([conclusion.text.clone(), user.clone()], " ");
                }
            }
            None => {}
        }
        self
    }

    /// The same with the step's number in its heading.
    #[must_use]
    pub fn numbered(self, language: Language) -> Self {
        Self {
            heading: step_heading(language, self.number, &self.heading).in_role(Role::Strong),
            ..self
        }
    }
}

phrases! {
    fn step_heading(number: usize, title: &Sentence) {
        en: "Step {number}: {title}",
        de: "Schritt {number}: {title}",
    }
    fn why_it_helps(news: Sentence) {
        en: "Why it helps: {news}",
        de: "Was es bringt: {news}",
    }
    fn after(steps: Sentence) {
        en: "(uses {steps})",
        de: "(nutzt {steps})",
    }
}
