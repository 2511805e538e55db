//! One half while its objects are being read.

use kit::map::{self, Object};
use kit::{Refusal, Vec2, vec2};

use super::block::{BLOCK_HALF, Block, Material};
use super::form::{Form, Lair};
use super::housing::{Housing, THROAT_RADIUS, USUAL_MOUTH_WIDTH};
use super::layout::Layout;
use super::measures::{FIELD_SIZE, GRAVITY, PADDLE_ROOM, TABLE_SIZE, heading};
use super::mount::{FLIPPER_LENGTH, Mount, Side};
use super::part::{EJECT_SPEED, Part, PartKind};
use super::ramp::{CLIMB_LENGTH, LONGEST_RAMP, Ramp};
use super::shape::Shape;
use super::shot::{MOST_SHOTS, Shot, ShotKind};
use super::walls::{self, Outline, WALL_RADIUS, Wall, WallKind};

pub const FIELD_LEFT: f32 = 448.0;
const FURTHEST_PIXELS: f32 = 2000.0;
/// How long a ball takes from a scoop or a lock down to a flipper.
const FEED_SECONDS: f32 = 0.9;
/// The parts that count together as one shot.
const GROUPS: [(PartKind, ShotKind); 4] = [
    (PartKind::Target, ShotKind::Targets),
    (PartKind::Bumper, ShotKind::Bumpers),
    (PartKind::Spinner, ShotKind::Spinners),
    (PartKind::Rollover, ShotKind::Lanes),
];
pub const KINDS: [&str; 26] = [
    "wall", "arc", "gate", "door", "exit", "plunger", "flipper", "bumper", "post", "sling", "target",
    "spinner", "lane", "rollover", "hole", "well", "wind", "kicker", "ramp", "orbit", "lock", "scoop",
    "standup", "skill", "virus", "plastic",
];

#[derive(Default)]
pub struct Draft {
    pub layout: Layout,
    /// Of each of the layout's shots.
    pub shot_names: Vec<String>,
    outlines: Vec<Outline>,
    /// Each hole's place among the parts, by its name.
    holes: Vec<(usize, String)>,
    /// The parts that feed the ball to a flipper.
    feeders: Vec<usize>,
    left: f32,
}

pub fn material_named(name: &str) -> Option<Material> {
    Material::ALL.into_iter().find(|material| material.id() == name)
}

fn degrees(object: &Object, name: &str, default: f32) -> Result<f32, Refusal> {
    Ok(object.properties.number(name, -360.0..=360.0)?.unwrap_or(default))
}

impl Draft {
    pub fn of_field() -> Self {
        Self { left: FIELD_LEFT, layout: Layout::empty_field(), ..Self::default() }
    }

    pub fn add_block(&mut self, material: Material, in_map: Vec2) -> Result<(), Refusal> {
        let at = in_map - Vec2::X * self.left;
        let room = if self.left > 0.0 { FIELD_SIZE - Vec2::Y * PADDLE_ROOM } else { TABLE_SIZE };
        if at.clamp(BLOCK_HALF, room - BLOCK_HALF) != at {
            return Err(Refusal::file("table-block-outside"));
        }
        self.layout.blocks.push(Block::new(material, at));
        Ok(())
    }

    pub fn add_object(&mut self, object: &Object) -> Result<(), Refusal> {
        let mut points = object.points().into_iter().flatten().chain([&object.centre]);
        if !points.all(|point| point.abs().cmplt(Vec2::splat(FURTHEST_PIXELS)).all()) {
            return Err(object.refuse("table-far-away"));
        }
        match object.kind.as_str() {
            "bumper" => self.add_round(PartKind::Bumper, 22.0, object),
            "post" => self.add_round(PartKind::Post, 5.0, object),
            "lane" => self.add_round(PartKind::Lane, 10.0, object),
            "rollover" => self.add_round(PartKind::Rollover, 10.0, object),
            "target" => self.add_straight(PartKind::Target, 3.0, object)?,
            "spinner" => self.add_straight(PartKind::Spinner, 6.0, object)?,
            "hole" => self.add_hole(heading(degrees(object, "eject", 180.0)?), object),
            "virus" => self.add_lair(object)?,
            kind if KINDS.contains(&kind) && self.left > 0.0 => {
                return Err(object.refuse("table-only").with("kind", kind));
            }
            kind if KINDS.contains(&kind) => self.add_to_table(object)?,
            kind => {
                let material = material_named(kind).ok_or_else(|| object.refuse_kind(&KINDS))?;
                self.add_block(material, object.centre).map_err(|refusal| refusal.on_line(object.line))?;
            }
        }
        Ok(())
    }

    fn add_to_table(&mut self, object: &Object) -> Result<(), Refusal> {
        let (at, radius) = (object.centre, (object.size.x / 2.0).clamp(4.0, TABLE_SIZE.x));
        match object.kind.as_str() {
            "wall" => self.add_outline(WallKind::Rail, object)?,
            "gate" => self.add_outline(WallKind::Gate, object)?,
            "door" => self.add_outline(WallKind::Door, object)?,
            "plastic" => {
                self.layout.plastics.push(self.line_of(object)?);
                self.add_outline(WallKind::Rail, object)?;
            }
            "arc" => {
                let (from, to) = (degrees(object, "from", 0.0)?, degrees(object, "to", 0.0)?);
                self.layout.walls.extend(walls::arcs(at, radius, from, to));
            }
            "sling" => self.add_sling(object)?,
            "exit" => self.add_exit(object)?,
            "plunger" => self.layout.plunger = at,
            "flipper" => self.add_flipper(object)?,
            "kicker" => self.add_round(PartKind::Kicker, 12.0, object),
            "skill" => self.add_round(PartKind::Skill, 14.0, object),
            "well" => self.add_round(PartKind::Well, radius, object),
            "wind" => {
                let kind = PartKind::Wind { towards: heading(degrees(object, "towards", 0.0)?) };
                let span = (object.turned_size().abs() / 2.0).min(TABLE_SIZE);
                self.layout.parts.push(Part { kind, at, span, radius: 0.0 });
            }
            _ => self.add_shot(object)?,
        }
        Ok(())
    }

    fn add_shot(&mut self, object: &Object) -> Result<(), Refusal> {
        let part = self.layout.parts.len();
        let (kind, source, mouth) = match object.kind.as_str() {
            "ramp" => (ShotKind::Ramp, self.layout.ramps.len(), self.add_ramp(object)?),
            "orbit" => {
                let line = self.line_of(object)?;
                let at = line[line.len() - 1];
                self.layout.parts.push(Part { kind: PartKind::Orbit, at, span: Vec2::ZERO, radius: 14.0 });
                (ShotKind::Orbit, part, line[0])
            }
            "standup" => {
                self.add_straight(PartKind::Standup, 4.0, object)?;
                (ShotKind::Standup, part, self.layout.parts[part].at)
            }
            "lock" => {
                self.add_round(PartKind::Lock { eject: Vec2::Y }, THROAT_RADIUS, object);
                (ShotKind::Lock, part, self.add_feeder(part, object)?)
            }
            _ => {
                self.add_hole(Vec2::Y, object);
                self.layout.parts[part].radius = THROAT_RADIUS;
                (ShotKind::Scoop, part, self.add_feeder(part, object)?)
            }
        };
        if self.layout.shots.len() + GROUPS.len() == MOST_SHOTS {
            return Err(object.refuse("table-too-many-shots").with("limit", MOST_SHOTS - GROUPS.len()));
        }
        self.layout.shots.push(Shot { kind, source, mouth });
        let name = if object.name.is_empty() { &object.kind } else { &object.name };
        self.shot_names.push(name.trim().to_lowercase());
        Ok(())
    }

    fn add_housing(&mut self, throat: Vec2, way: Vec2, object: &Object) -> Result<Housing, Refusal> {
        let width = object.properties.number("mouth", 30.0..=120.0)?.unwrap_or(USUAL_MOUTH_WIDTH);
        let housing = Housing { throat, way, width };
        self.layout.walls.extend(housing.walls());
        self.layout.housings.push(housing);
        Ok(housing)
    }

    /// Gives its mouth.
    fn add_ramp(&mut self, object: &Object) -> Result<Vec2, Refusal> {
        let refusal =
            || object.refuse("table-ramp-length").with("least", CLIMB_LENGTH).with("most", LONGEST_RAMP);
        let ramp = Ramp::along(&self.line_of(object)?).ok_or_else(refusal)?;
        let (throat, way) = ramp.place(0.0);
        self.layout.ramps.push(ramp);
        Ok(self.add_housing(throat, way, object)?.mouth())
    }

    /// Gives its mouth.
    fn add_feeder(&mut self, part: usize, object: &Object) -> Result<Vec2, Refusal> {
        self.feeders.push(part);
        Ok(self.add_housing(object.centre, heading(degrees(object, "towards", 0.0)?), object)?.mouth())
    }

    fn add_exit(&mut self, object: &Object) -> Result<(), Refusal> {
        self.layout.exit = object.centre;
        if object.properties.text("towards").is_some() {
            let housing =
                self.add_housing(object.centre, heading(degrees(object, "towards", 0.0)?), object)?;
            self.layout.walls.push(Wall { kind: WallKind::Door, shape: Shape::Segment(housing.lips()) });
        }
        Ok(())
    }

    fn add_flipper(&mut self, object: &Object) -> Result<(), Refusal> {
        let side = object.properties.choice("side", &[("left", Side::Left), ("right", Side::Right)])?;
        let rest = object.properties.number("rest", 0.0..=80.0f32)?.unwrap_or(30.0);
        let side =
            side.unwrap_or(if object.centre.x < TABLE_SIZE.x / 2.0 { Side::Left } else { Side::Right });
        self.layout.flippers.push(Mount { pivot: object.centre, side, rest_radians: rest.to_radians() });
        Ok(())
    }

    fn add_lair(&mut self, object: &Object) -> Result<(), Refusal> {
        let form = object.properties.choice("form", &Form::ALL.map(|form| (form.script().id, form)))?;
        let reach = |name, usual| Ok(object.properties.number(name, 0.0..=300.0)?.unwrap_or(usual));
        let reach = vec2(reach("sway", Lair::USUAL_REACH.x)?, reach("bob", Lair::USUAL_REACH.y)?);
        let at = object.centre - Vec2::X * self.left;
        self.layout.lair = Some(Lair { form: form.unwrap_or(Form::Virus), at, reach });
        Ok(())
    }

    fn add_round(&mut self, kind: PartKind, radius: f32, object: &Object) {
        let at = object.centre - Vec2::X * self.left;
        self.layout.parts.push(Part { kind, at, span: Vec2::ZERO, radius });
    }

    fn add_hole(&mut self, eject: Vec2, object: &Object) {
        self.holes.push((self.layout.parts.len(), object.name.clone()));
        self.add_round(PartKind::Hole { eject, twin: None }, 12.0, object);
    }

    fn line_of(&self, object: &Object) -> Result<Vec<Vec2>, Refusal> {
        let points =
            object.points().ok_or_else(|| object.refuse("table-not-a-line").with("kind", &object.kind))?;
        Ok(points.iter().map(|point| *point - Vec2::X * self.left).collect())
    }

    fn add_outline(&mut self, kind: WallKind, object: &Object) -> Result<(), Refusal> {
        let round = object.properties.number("round", 0.0..=1000.0)?.unwrap_or(0.0);
        let is_closed = matches!(object.shape, map::Shape::Polygon(_)) || object.kind == "plastic";
        self.outlines.push(Outline { kind, points: self.line_of(object)?, is_closed, round });
        Ok(())
    }

    fn add_straight(&mut self, kind: PartKind, radius: f32, object: &Object) -> Result<(), Refusal> {
        let points = self.line_of(object)?;
        let (from, to) = (points[0], points[points.len() - 1]);
        self.layout.parts.push(Part { kind, at: from.midpoint(to), span: (to - from) / 2.0, radius });
        Ok(())
    }

    fn add_sling(&mut self, object: &Object) -> Result<(), Refusal> {
        let [a, b, c] = self.line_of(object)?[..] else { return Err(object.refuse("table-not-a-triangle")) };
        let mut turns = [[a, b, c], [b, c, a], [c, a, b]];
        turns.sort_by(|one, other| other[0].distance(other[1]).total_cmp(&one[0].distance(one[1])));
        let [from, to, back] = turns[0];
        let (kind, at, span) = (PartKind::Sling { back }, from.midpoint(to), (to - from) / 2.0);
        self.layout.parts.push(Part { kind, at, span, radius: WALL_RADIUS + 1.0 });
        let sides = [from, to].map(|end| Wall { kind: WallKind::Rail, shape: Shape::Segment([end, back]) });
        self.layout.walls.extend(sides);
        Ok(())
    }

    /// Joins what the objects only say together.
    pub fn finish(&mut self) {
        self.layout.flippers.sort_by(|one, other| other.pivot.y.total_cmp(&one.pivot.y));
        self.weld_walls();
        self.pair_holes();
        self.aim_feeders();
        for (part_kind, kind) in GROUPS.into_iter().filter(|_| self.left == 0.0) {
            let parts = Vec::from_iter(
                self.layout.parts.iter().enumerate().filter(|(_, part)| part.kind == part_kind),
            );
            let highest = parts.iter().min_by_key(|(_, part)| part.at.y as i32);
            if let Some(&(source, part)) = if kind.is_aimed() { parts.get(parts.len() / 2) } else { highest }
            {
                let mouth = if kind.is_aimed() { part.at } else { part.at + Vec2::Y * part.radius };
                self.layout.shots.push(Shot { kind, source, mouth });
                self.shot_names.push(kind.id().to_owned());
            }
        }
    }

    fn weld_walls(&mut self) {
        let is_arc = |wall: &Wall| matches!(wall.shape, Shape::Arc { .. });
        let arcs: Vec<_> = self.layout.walls.iter().copied().filter(is_arc).collect();
        for outline in &mut self.outlines {
            outline.weld(&arcs, &self.layout.flippers);
            self.layout.walls.extend(outline.walls());
        }
    }

    fn pair_holes(&mut self) {
        for (index, name) in self.holes.iter().filter(|(_, name)| !name.is_empty()) {
            if let PartKind::Hole { twin, .. } = &mut self.layout.parts[*index].kind {
                let other = self.holes.iter().find(|(other, same)| other != index && same == name);
                *twin = other.map(|(other, _)| *other);
            }
        }
    }

    /// Each lobs the ball onto the nearer of the lowest flippers, and never between them.
    fn aim_feeders(&mut self) {
        for index in &self.feeders {
            let Part { kind, at, .. } = &mut self.layout.parts[*index];
            let lowest = self.layout.flippers.iter().take(2);
            let landings = lowest.map(|mount| mount.pivot + mount.axis(0.0) * FLIPPER_LENGTH / 3.0);
            let landing = landings.min_by_key(|landing| landing.distance(*at) as u32).unwrap_or(*at);
            if let PartKind::Hole { eject, .. } | PartKind::Lock { eject } = kind {
                let velocity = (landing - *at) / FEED_SECONDS - Vec2::Y * GRAVITY * FEED_SECONDS / 2.0;
                *eject = (velocity / EJECT_SPEED).clamp_length_max(1.0);
            }
        }
    }
}
