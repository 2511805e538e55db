//! Which keys and buttons work each action of a game.

use kit::{Action, Info, Key, PadButton};

use super::control::Control;
use store::Settings;

/// One of the three ways to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    Arrows,
    Wasd,
    Pad,
}

impl Column {
    pub const ALL: [Self; 3] = [Self::Arrows, Self::Wasd, Self::Pad];

    pub fn name(self) -> &'static str {
        match self {
            Self::Arrows => "arrows",
            Self::Wasd => "wasd",
            Self::Pad => "pad",
        }
    }

    pub fn example(self) -> &'static str {
        if self == Self::Pad {
            "South East West North LeftBumper …"
        } else {
            "KeyA Digit1 Space ArrowLeft …"
        }
    }

    pub fn takes(self, control: Control) -> bool {
        let fits = matches!(
            (self, control),
            (Self::Pad, Control::Pad(_)) | (Self::Arrows | Self::Wasd, Control::Key(_))
        );
        fits && !control.is_reserved()
    }

    /// Codes parted by spaces or commas; a bare letter or digit stands for its key.
    pub fn read(self, codes: &str) -> Option<Vec<Control>> {
        let control = |code: &str| match self {
            Self::Pad => PadButton::from_code(code).map(Control::Pad),
            _ => ["", "Key", "Digit"]
                .iter()
                .find_map(|kind| Key::from_code(&format!("{kind}{code}")))
                .map(Control::Key),
        };
        let codes = codes.split([' ', ',', '\t']).filter(|code| !code.is_empty());
        codes.map(|code| control(code).filter(|control| self.takes(*control))).collect()
    }

    fn defaults(self, action: &Action) -> Vec<Control> {
        match self {
            Self::Arrows => action.arrows.iter().copied().map(Control::Key).collect(),
            Self::Wasd => action.wasd.iter().copied().map(Control::Key).collect(),
            Self::Pad => action.pad.iter().copied().map(Control::Pad).collect(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Bindings {
    pub info: Info,
    /// For each action, then each column.
    controls: Vec<[Vec<Control>; 3]>,
}

impl Bindings {
    pub fn defaults(info: Info) -> Self {
        let controls = info.actions.iter().map(|action| Column::ALL.map(|column| column.defaults(action)));
        Self { info, controls: controls.collect() }
    }

    /// The defaults with the player's changes. A control that they gave to one action leaves any other.
    pub fn load(info: Info, settings: &Settings) -> Self {
        let mut bindings = Self::defaults(info);
        for (name, codes) in settings.bindings.get(info.id).into_iter().flatten() {
            let Some((action, column)) = Self::place(&info, name) else { continue };
            let Some(controls) = column.read(codes) else { continue };
            bindings
                .controls
                .iter_mut()
                .flatten()
                .for_each(|list| list.retain(|held| !controls.contains(held)));
            bindings.controls[action][column as usize] = controls;
        }
        bindings
    }

    pub fn store(&self, settings: &mut Settings) {
        let code = |control: &Control| match control {
            Control::Key(key) => key.code(),
            Control::Mouse(button) => button.code(),
            Control::Pad(button) => button.code(),
        };
        let changed = self.places().filter_map(|(index, column)| {
            let (action, controls) = (&self.info.actions[index], self.of(index, column));
            let codes = controls.iter().map(code).collect::<Vec<_>>().join(" ");
            (controls != column.defaults(action)).then(|| (format!("{}.{}", action.id, column.name()), codes))
        });
        settings.bindings.insert(self.info.id.to_owned(), changed.collect());
    }

    /// Judges a line of the settings: `None` if the game has no such binding, or else what it expects.
    pub fn check(info: &Info, name: &str, codes: &str) -> Option<Result<(), String>> {
        let (_, column) = Self::place(info, name)?;
        Some(column.read(codes).map(drop).ok_or_else(|| column.example().to_owned()))
    }

    /// Whether pressing it does anything in the game.
    pub fn binds(&self, control: Control) -> bool {
        self.controls.iter().flatten().any(|controls| controls.contains(&control))
            || self.info.actions.iter().any(|action| action.mouse.map(Control::Mouse) == Some(control))
    }

    /// The action and column that a setting such as `fire.arrows` names.
    fn place(info: &Info, name: &str) -> Option<(usize, Column)> {
        let (id, column) = name.split_once('.')?;
        let column = Column::ALL.into_iter().find(|known| known.name() == column)?;
        Some((info.actions.iter().position(|action| action.id == id)?, column))
    }

    pub fn of(&self, action: usize, column: Column) -> &[Control] {
        &self.controls[action][column as usize]
    }

    /// Makes `control` the action's only one in this column. If that leaves another action with none,
    /// the two swap. Gives the action that had it.
    pub fn rebind(&mut self, action: usize, column: Column, control: Control) -> Option<usize> {
        let holder =
            self.places().find(|&(other, other_column)| self.of(other, other_column).contains(&control));
        let freed = std::mem::replace(&mut self.controls[action][column as usize], vec![control]);
        let (other, other_column) = holder.filter(|holder| *holder != (action, column))?;
        let others = &mut self.controls[other][other_column as usize];
        others.retain(|held| *held != control);
        if others.is_empty() {
            *others = freed;
        }
        Some(other)
    }

    fn places(&self) -> impl Iterator<Item = (usize, Column)> + use<> {
        (0..self.controls.len()).flat_map(|action| Column::ALL.map(|column| (action, column)))
    }
}
