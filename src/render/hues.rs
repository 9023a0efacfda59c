//! The six hues that keys take in turn, the same in pictures and on screen.

use crate::maze::Letter;

/// Among a terminal's 256 colours.
const ON_DARK: [u8; 6] = [214, 69, 43, 228, 197, 219];
const ON_LIGHT: [u8; 6] = [172, 27, 29, 58, 197, 134];

pub(crate) fn hue_on_dark(letter: Letter) -> u8 {
    ON_DARK[letter.index() % ON_DARK.len()]
}

pub(crate) fn hue_on_light(letter: Letter) -> u8 {
    ON_LIGHT[letter.index() % ON_LIGHT.len()]
}

/// The red, green and blue of one of a terminal's colours: a 6x6x6 cube from index 16, then greys.
fn rgb(index: u8) -> [u8; 3] {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    match index.checked_sub(232) {
        Some(grey) => [8 + 10 * grey; 3],
        None => [36, 6, 1].map(|place| LEVELS[usize::from((index - 16) / place % 6)]),
    }
}

/// As `#rrggbb`.
pub(crate) fn colour_of_index(index: u8) -> String {
    let [red, green, blue] = rgb(index);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Normal sight, then protanopia, deuteranopia and tritanopia, on linear RGB, as modelled by
    /// Machado, Oliveira and Fernandes (2009).
    const SIGHTS: [[[f64; 3]; 3]; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [
            [0.152, 1.053, -0.205],
            [0.115, 0.786, 0.099],
            [-0.004, -0.048, 1.052],
        ],
        [
            [0.367, 0.861, -0.228],
            [0.280, 0.673, 0.047],
            [-0.012, 0.043, 0.969],
        ],
        [
            [1.256, -0.077, -0.179],
            [-0.078, 0.931, 0.148],
            [0.005, 0.691, 0.304],
        ],
    ];
    /// Linear RGB to XYZ, with white at 1.
    const XYZ: [[f64; 3]; 3] = [
        [0.434, 0.376, 0.190],
        [0.213, 0.715, 0.072],
        [0.018, 0.109, 0.873],
    ];

    fn times(matrix: [[f64; 3]; 3], vector: [f64; 3]) -> [f64; 3] {
        matrix.map(|row| {
            (0..3)
                .map(|n| row[n] * vector[n])
                .sum::<f64>()
                .clamp(0.0, 1.0)
        })
    }

    fn lab(index: u8, sight: [[f64; 3]; 3]) -> [f64; 3] {
        let linear = rgb(index).map(|level| ((f64::from(level) / 255.0 + 0.055) / 1.055).powf(2.4));
        let [x, y, z] = times(XYZ, times(sight, linear)).map(f64::cbrt);
        [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
    }

    /// The least CIE76 distance between two of the hues, for any sight.
    fn closest(hues: [u8; 6]) -> f64 {
        let mut least = f64::MAX;
        for sight in SIGHTS {
            for first in 0..hues.len() {
                for second in 0..first {
                    let (a, b) = (lab(hues[first], sight), lab(hues[second], sight));
                    least = least.min((0..3).map(|n| (a[n] - b[n]).powi(2)).sum::<f64>().sqrt());
                }
            }
        }
        least
    }

    #[test]
    fn colour_blind_readers_can_tell_the_hues_apart() {
        assert!(closest(ON_DARK) > 15.0, "{}", closest(ON_DARK));
        assert!(closest(ON_LIGHT) > 15.0, "{}", closest(ON_LIGHT));
        let with_brown_and_red = [130, 27, 29, 58, 160, 134];
        assert!(closest(with_brown_and_red) < 5.0);
    }
}
