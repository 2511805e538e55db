//! The launcher, as a plain list.

use kit::{Canvas, Color, Info, List, Rect, Row, ScoreEntry, Theme, Ui, Value};

pub(crate) struct Exhibit {
    pub info: Info,
    pub tagline: String,
    pub best: Option<ScoreEntry>,
    pub suspended: bool,
}

pub(crate) enum HallChoice {
    Stay,
    Play(usize),
    Options,
    Quit,
}

pub(crate) struct Hall(List);

impl Hall {
    pub(crate) fn new(_: &[Exhibit], selected: usize) -> Self {
        let mut list = List::default();
        list.focus = selected;
        Self(list)
    }

    pub(crate) fn selected(&self) -> usize {
        self.0.focus
    }

    pub(crate) fn is_settled(&self) -> bool {
        true
    }

    pub(crate) fn tick(&mut self, exhibits: &[Exhibit], preview: Option<&Canvas>, ui: &mut Ui) -> HallChoice {
        self.draw_backdrop(ui.canvas);
        preview.inspect(|preview| ui.canvas.copy(preview, 0, 0));
        let row = |exhibit: &Exhibit| {
            Row::with(
                exhibit.info.title.to_owned(),
                if exhibit.suspended {
                    Value::Note("→".into())
                } else {
                    Value::Note(exhibit.tagline.clone())
                },
            )
        };
        match self.0.show(
            ui,
            Rect::new(180, 180, 600, 300),
            &exhibits.iter().map(row).collect::<Vec<_>>(),
            &Theme::SMOOTH,
        ) {
            Some(pick) => HallChoice::Play(pick.row),
            None if ui.nav.extra => HallChoice::Options,
            None if ui.nav.back => HallChoice::Quit,
            None => HallChoice::Stay,
        }
    }

    pub(crate) fn draw_backdrop(&self, canvas: &mut Canvas) {
        canvas.clear(Color::BLACK);
    }
}
