//! SVG to PNG, with built-in fonts, so that it looks the same on every machine.

use anyhow::Context;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

use crate::words::say;

/// Pixels to each unit of the SVG, for print and for sharp screens.
const SCALE: f32 = 2.0;
const REGULAR: FontKey = FontKey(0);
const BOLD: FontKey = FontKey(1);
const KOREAN: FontKey = FontKey(2);

struct BuiltInFonts;

impl FontResolver for BuiltInFonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(if font.weight() >= 600 { BOLD } else { REGULAR })
    }

    fn select_fallback(&self, _: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        [KOREAN, REGULAR]
            .into_iter()
            .find(|key| !used.contains(key))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let bytes = match key {
            BOLD => dejavu::sans_mono::bold(),
            KOREAN => rwml_fonts::noto_sans_kr_subset(),
            _ => dejavu::sans_mono::regular(),
        };
        Some(FontData::new(bytes, 0))
    }
}

pub(super) fn encode(svg: &str) -> anyhow::Result<Vec<u8>> {
    let resolvers = Resolvers {
        font: &BuiltInFonts,
        ..Resolvers::default()
    };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers)?;
    let side = |length: f32| (length * SCALE).ceil() as u32;
    let pixmap = Pixmap::new(side(tree.size().width()), side(tree.size().height()));
    let mut pixmap = pixmap.with_context(|| say!("picture-too-large"))?;
    resvg::render(
        &tree,
        Transform::from_scale(SCALE, SCALE),
        &mut pixmap.as_mut(),
    );
    Ok(pixmap.encode_png()?)
}
