//! Small games from small maps, for tests.

pub mod modules;
pub mod mutation;
mod random_level;

use std::path::Path;
use std::sync::{Arc, LazyLock};

use crate::content::{Faults, Level, Pack, Profile, Rules, Source, Ticks};
use crate::pilot::Bot;
use crate::platform::{Memory, Storage};
use crate::sim;
use crate::store::{Notes, Save};
use crate::world::{ActorId, Command, Event, Mode, Options, PlayerId, Stage, Throttle, Viewer, World};

pub use random_level::random_level;

/// The body of the first player.
pub const PLAYER: ActorId = ActorId(0);

pub static PACK: LazyLock<Pack> = LazyLock::new(|| Pack::built_in().clone());
static RULES: LazyLock<Arc<Rules>> = LazyLock::new(|| Arc::new(Rules::load(&PACK).unwrap()));

/// A second at 1,000 hertz, by its extension. The WAV is ADPCM, and was written to a pipe.
pub const TONES: [(&str, &[u8]); 4] = [
    ("ogg", include_bytes!("../../tests/fixtures/sounds/tone.ogg")),
    ("flac", include_bytes!("../../tests/fixtures/sounds/tone.flac")),
    ("mp3", include_bytes!("../../tests/fixtures/sounds/tone.mp3")),
    ("wav", include_bytes!("../../tests/fixtures/sounds/piped.wav")),
];

/// Tactics with no cooperation of any kind.
pub const LONER: &str = "backup = 0\ncall = 'none'\nsearch = 'none'";
/// Glyphs that every test map may use: guards facing west and east, a sleeper, a barrel and a second person.
const LEGEND: &str = "
    '<' = { species = 'drone', roam = 'stay' }
    '>' = { species = 'drone', roam = 'stay', facing = 90 }
    z = { species = 'drone', asleep = true }
    o = { thing = 'barrel' }
    p = { species = 'crew' }";

/// `legend` may go on to other tables.
pub fn level_text(map: &str, legend: &str) -> String {
    format!(
        "format = 1\nname = 'Test'\nallow = ['unused']\nmap = '''\n{map}\n'''\n[legend]\n{LEGEND}\n{legend}"
    )
}

pub fn load(level: &str) -> Result<Level, Faults> {
    Level::load(Source::new("test", level.as_bytes()), &PACK, &RULES)
}

pub fn world(map: &str, legend: &str) -> World {
    Game::new(map, legend, "").world
}

pub fn is_inside_anything(world: &World) -> bool {
    world.living().any(|(id, actor)| {
        let footing = world.grid.footing(actor.spot(), world.shape(id));
        footing.floor > actor.feet.z + 1e-4 || actor.feet.z + actor.height > footing.roof + 1e-4
    })
}

pub struct Game {
    pub world: World,
    /// Every event so far, with its time in seconds.
    pub log: Vec<(f32, Event)>,
}

impl Game {
    /// The player cannot die. `tactics` is the body of a difficulty's `[tactics]`.
    pub fn new(map: &str, legend: &str, tactics: &str) -> Self {
        Self::of(&level_text(map, legend), tactics)
    }

    /// From the whole text of a level.
    pub fn of(level: &str, tactics: &str) -> Self {
        let level = load(level).unwrap_or_else(|faults| panic!("{faults}"));
        let profile =
            Profile::read(Source::new("test", format!("format = 1\n[tactics]\n{tactics}").as_bytes()))
                .unwrap();
        let stage = Stage::new(RULES.clone(), Arc::new(level), profile);
        Self { world: World::new(stage, Options { god: true, ..Options::default() }), log: Vec::new() }
    }

    /// Starts again with other options.
    pub fn with(self, change: impl FnOnce(&mut Options)) -> Self {
        let mut options = self.world.options;
        change(&mut options);
        Self { world: World::new(self.world.stage, options), log: Vec::new() }
    }

    /// As they come back from a file.
    pub fn saved_and_loaded(&self, bot: &Bot) -> (World, Bot) {
        let notes = Notes { bots: vec![Some(bot.clone())], ..Notes::default() };
        let save = Save { pack: PACK.clone(), world: self.world.clone(), notes };
        let storage = Memory::default();
        storage.write(Path::new("game.save"), &save.to_bytes("Test", None).unwrap()).unwrap();
        let mut loaded = Save::read(&storage, Path::new("game.save")).unwrap();
        (loaded.world, loaded.notes.bots.remove(0).unwrap())
    }

    pub fn viewer(&self) -> Viewer<'_> {
        self.world.viewer(PlayerId::FIRST)
    }

    pub fn tick(&mut self, command: Command) -> Vec<Event> {
        self.tick_all(&[command])
    }

    pub fn tick_all(&mut self, commands: &[Command]) -> Vec<Event> {
        let mut events = Vec::new();
        sim::step(&mut self.world, commands, &mut events);
        self.log.extend(events.iter().map(|event| (self.world.now.seconds(), event.clone())));
        events
    }

    pub fn play(&mut self, seconds: f32, mut command: impl FnMut(Viewer) -> Command) {
        for _ in 0..Ticks::of(seconds).0 {
            let command = command(self.viewer());
            self.tick(command);
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        self.play(seconds, |_| Command::default());
    }

    pub fn walk(&mut self, seconds: f32) {
        self.play(seconds, |_| Command { forward: Throttle::of(1.0), run: true, ..Command::default() });
    }

    /// Waits until something is so, and gives the time. Fails after `seconds`.
    #[track_caller]
    pub fn until(&mut self, seconds: f32, is_so: impl Fn(&Self) -> bool) -> f32 {
        for _ in 0..=Ticks::of(seconds).0 {
            if is_so(self) {
                return self.world.now.seconds();
            }
            self.tick(Command::default());
        }
        panic!(
            "not so after {seconds} s: {:?}",
            self.log
                .iter()
                .filter(|(_, event)| !matches!(event, Event::Step { .. }))
                .take(30)
                .collect::<Vec<_>>()
        );
    }

    pub fn fire(&mut self) {
        self.tick(Command { fire: true, ..Command::default() });
    }

    pub fn operate(&mut self) {
        self.tick(Command { operate: true, ..Command::default() });
    }

    /// Puts a weapon in the player's hand, loaded and ready.
    pub fn arm(&mut self, weapon: &str) {
        let id = RULES.weapons.find(&crate::content::Name::known(weapon)).unwrap();
        self.world.players[0].weapons.push(id);
        self.world.players[0].in_hand = id;
        self.world.players[0].ammo.values_mut().for_each(|rounds| *rounds = 5);
    }

    pub fn move_player(&mut self, x: f32, y: f32) {
        let player = &mut self.world[PLAYER];
        player.feet = glam::Vec3::new(x, y, player.feet.z);
    }

    pub fn face(&mut self, degrees: f32) {
        self.world[PLAYER].facing = crate::content::Bearing::from_degrees(degrees);
    }

    pub fn spot(&self, id: u32) -> glam::Vec2 {
        self.world[ActorId(id)].spot()
    }

    pub fn is_near(&self, id: u32, x: f32, y: f32, within: f32) -> bool {
        self.spot(id).distance(glam::Vec2::new(x, y)) <= within
    }

    pub fn mode(&self, id: u32) -> Mode {
        self.world[ActorId(id)].mind.mode()
    }

    /// The times of the events that match.
    pub fn times(&self, matches: impl Fn(&Event) -> bool) -> Vec<f32> {
        self.log.iter().filter(|(_, event)| matches(event)).map(|(time, _)| *time).collect()
    }

    pub fn calls(&self, id: u32) -> Vec<f32> {
        self.times(|event| matches!(event, Event::Call { actor, .. } if actor.0 == id))
    }

    pub fn hits(&self, id: u32) -> Vec<f32> {
        self.times(|event| matches!(event, Event::Hurt { actor, .. } if actor.0 == id))
    }
}
