//! Sending the picture at its own size, for the server to enlarge. minifb enlarges it first, a pixel at a time.

use anyhow::{Context, Result, ensure};
use glam::{U16Vec2, Vec2};
use x11rb::connection::Connection;
use x11rb::protocol::render::{
    Color, ConnectionExt as _, CreatePictureAux, Fixed, PictOp, Pictformat, Pictforminfo, Picture, Repeat,
    Transform,
};
use x11rb::protocol::xproto::{
    ConnectionExt as _, CreateGCAux, Gcontext, ImageFormat, ImageOrder, Pixmap, Rectangle,
};

use super::link::Link;
use crate::platform::program::Pixels;

const DEPTH: u8 = 24;
const BLACK: Color = Color { red: 0, green: 0, blue: 0, alpha: u16::MAX };
/// Any server takes this many in one request, and they stay in the processor's cache.
const PIXELS_AT_ONCE: usize = 60_000;

pub struct Scaler {
    window: Picture,
    /// `0x00RRGGBB`
    format: Pictformat,
    copy: Option<ServerCopy>,
}

/// The server's copy of the game's picture.
struct ServerCopy {
    size: U16Vec2,
    pixmap: Pixmap,
    pen: Gcontext,
    picture: Picture,
}

impl Scaler {
    pub fn new(link: &Link) -> Result<Self> {
        let server = &link.server;
        let is_little_endian = server.setup().image_byte_order == ImageOrder::LSB_FIRST;
        ensure!(is_little_endian == cfg!(target_endian = "little"), "the server orders bytes another way");
        let known = server.render_query_pict_formats()?.reply()?;
        let format =
            known.formats.iter().find(|format| is_as_the_games(format)).context("no format fits")?.id;
        let visual = server.get_window_attributes(link.window)?.reply()?.visual;
        let mut visuals =
            known.screens.iter().flat_map(|screen| &screen.depths).flat_map(|depth| &depth.visuals);
        let windows_format =
            visuals.find(|known| known.visual == visual).context("the window has no format")?.format;
        let window = server.generate_id()?;
        server
            .render_create_picture(window, link.window, windows_format, &CreatePictureAux::new())?
            .check()?;
        Ok(Self { window, format, copy: None })
    }

    /// As large as fits, in the middle, with black on either side.
    pub fn present(&mut self, link: &Link, pixels: Pixels, (width, height): (usize, usize)) -> Result<()> {
        let server = &link.server;
        let size = U16Vec2::new(pixels.width as u16, (pixels.colours.len() / pixels.width) as u16);
        if let Some(old) = self.copy.take_if(|copy| copy.size != size) {
            old.free(link)?;
        }
        let copy = match &self.copy {
            Some(copy) => copy,
            None => self.copy.insert(ServerCopy::new(link, size, self.format)?),
        };
        copy.send(link, pixels)?;

        let room = U16Vec2::new(width as u16, height as u16).max(U16Vec2::ONE);
        let zoom = (room.as_vec2() / size.as_vec2()).min_element();
        let shown = (size.as_vec2() * zoom).round().as_u16vec2().clamp(U16Vec2::ONE, room);
        let [left, top] = ((room - shown) / 2).as_i16vec2().to_array();
        server.render_set_picture_transform(copy.picture, scaling(size.as_vec2() / shown.as_vec2()))?;
        server.render_composite(
            PictOp::SRC,
            copy.picture,
            x11rb::NONE,
            self.window,
            0,
            0,
            0,
            0,
            left,
            top,
            shown.x,
            shown.y,
        )?;
        server.render_fill_rectangles(PictOp::SRC, self.window, BLACK, &borders(room, shown))?;
        Ok(server.flush()?)
    }
}

impl ServerCopy {
    fn new(link: &Link, size: U16Vec2, format: Pictformat) -> Result<Self> {
        let server = &link.server;
        let copy = Self {
            size,
            pixmap: server.generate_id()?,
            pen: server.generate_id()?,
            picture: server.generate_id()?,
        };
        server.create_pixmap(DEPTH, copy.pixmap, link.root, size.x, size.y)?;
        server.create_gc(copy.pen, copy.pixmap, &CreateGCAux::new())?;
        server.render_create_picture(
            copy.picture,
            copy.pixmap,
            format,
            &CreatePictureAux::new().repeat(Repeat::PAD),
        )?;
        Ok(copy)
    }

    fn send(&self, Link { server, .. }: &Link, Pixels { colours, width }: Pixels) -> Result<()> {
        let rows_at_once = PIXELS_AT_ONCE / width;
        for (index, rows) in colours.chunks(rows_at_once * width).enumerate() {
            let top = (index * rows_at_once) as i16;
            let height = (rows.len() / width) as u16;
            let bytes = bytemuck::cast_slice(rows);
            server.put_image(
                ImageFormat::Z_PIXMAP,
                self.pixmap,
                self.pen,
                self.size.x,
                height,
                0,
                top,
                0,
                DEPTH,
                bytes,
            )?;
        }
        Ok(())
    }

    fn free(self, Link { server, .. }: &Link) -> Result<()> {
        server.render_free_picture(self.picture)?;
        server.free_gc(self.pen)?;
        server.free_pixmap(self.pixmap)?;
        Ok(())
    }
}

fn is_as_the_games(Pictforminfo { depth, direct, .. }: &Pictforminfo) -> bool {
    *depth == DEPTH && [direct.red_shift, direct.green_shift, direct.blue_shift] == [16, 8, 0]
}

/// From a place in the window to one in the picture.
fn scaling(scale: Vec2) -> Transform {
    let fixed = |number: f32| (number * 65536.0).round() as Fixed;
    Transform {
        matrix11: fixed(scale.x),
        matrix22: fixed(scale.y),
        matrix33: fixed(1.0),
        ..Transform::default()
    }
}

/// Those that have no area are harmless.
fn borders(room: U16Vec2, shown: U16Vec2) -> [Rectangle; 4] {
    let before = (room - shown) / 2;
    let after = room - shown - before;
    let end = (before + shown).as_i16vec2();
    [
        Rectangle { x: 0, y: 0, width: room.x, height: before.y },
        Rectangle { x: 0, y: end.y, width: room.x, height: after.y },
        Rectangle { x: 0, y: 0, width: before.x, height: room.y },
        Rectangle { x: end.x, y: 0, width: after.x, height: room.y },
    ]
}
