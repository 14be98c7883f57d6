//! The lines of the board: borders of boxes, signs of further rules, and outlines.

use super::{Canvas, Geometry};
use crate::board::{Cell, CellSet, HouseKind, Layout};
use crate::render::terminal::frame::{JOINTS, sign_of};
use crate::words::Role;

/// In the order of [`JOINTS`].
const DOUBLE_JOINTS: [char; 16] = [
    ' ', '║', '║', '║', '═', '╝', '╗', '╣', '═', '╚', '╔', '╠', '═', '╩', '╦', '╬',
];

pub fn draw(canvas: &mut Canvas, geometry: Geometry, layout: &Layout, outlined: CellSet) {
    for index in 0..layout.size() {
        let area = geometry.area_of(Cell::at(index, index));
        let number = char::from(b'1' + index as u8);
        canvas.put(area.x + (area.width - 1) / 2, 0, number, Role::Faint);
        canvas.put(0, area.y + area.height / 2, number, Role::Faint);
        for column in 0..layout.size() {
            let corner = geometry.corner(index, column);
            canvas.put(corner.x, corner.y, '·', Role::Faint);
        }
    }
    let signed = |kind| {
        let houses = layout.houses_of_kind(kind).iter();
        houses.filter_map(|house| Some((layout.cells_of(house), sign_of(house)?)))
    };
    for (cells, sign) in signed(HouseKind::Window) {
        let areas = cells.iter().map(|cell| geometry.area_of(cell));
        let window = areas.reduce(|all, more| all.union(more));
        for point in window.unwrap_or_default().positions() {
            canvas.put(point.x, point.y, sign, Role::Faint);
        }
    }
    let block = |cell| Some(layout.block(cell));
    borders(canvas, geometry, layout, block, &JOINTS, Role::Plain);
    for (cells, sign) in signed(HouseKind::Diagonal) {
        for cell in cells {
            let (row, column) = (cell.row().position(), cell.column().position());
            let corner = geometry.corner(row, column + usize::from(sign == '/'));
            canvas.put(corner.x, corner.y, sign, Role::SecondCase);
        }
    }
    let inside = |cell| outlined.contains(cell).then_some(());
    borders(
        canvas,
        geometry,
        layout,
        inside,
        &DOUBLE_JOINTS,
        Role::Pattern,
    );
    // Sentences call irregular boxes by their numbers.
    for house in layout.houses_of_kind(HouseKind::Box) {
        if let (None, Some(first)) = (layout.box_shape(), layout.cells_of(house).first()) {
            let area = geometry.area_of(first);
            let number = char::from(b'1' + house.position() as u8);
            canvas.put(area.right() - 2, area.y - 1, 'b', Role::Faint);
            canvas.put(area.right() - 1, area.y - 1, number, Role::Faint);
        }
    }
}

/// A line wherever neighbours differ in their `region`. There is none outside the grid.
fn borders<R: PartialEq>(
    canvas: &mut Canvas,
    geometry: Geometry,
    layout: &Layout,
    region: impl Fn(Cell) -> Option<R>,
    joints: &[char; 16],
    role: Role,
) {
    let size = layout.size();
    // Rows and columns count from 1 here, so that 0 is outside.
    let at = |row: usize, column: usize| {
        let is_inside = row.min(column) > 0 && row.max(column) <= size;
        is_inside.then(|| region(Cell::at(row - 1, column - 1)))?
    };
    for (row, column) in (0..=size).flat_map(|row| (0..=size).map(move |column| (row, column))) {
        let up = at(row, column) != at(row, column + 1);
        let down = at(row + 1, column) != at(row + 1, column + 1);
        let left = at(row, column) != at(row + 1, column);
        let right = at(row, column + 1) != at(row + 1, column + 1);
        let corner = geometry.corner(row, column);
        let ways = [right, left, down, up].map(usize::from);
        if let joint @ 1.. = ways.iter().fold(0, |index, way| 2 * index + way) {
            canvas.put(corner.x, corner.y, joints[joint], role);
        }
        for step in (1..=geometry.cell_height).filter(|_| down) {
            canvas.put(corner.x, corner.y + step, joints[2], role);
        }
        for step in (1..=geometry.cell_width).filter(|_| right) {
            canvas.put(corner.x + step, corner.y, joints[8], role);
        }
    }
}
