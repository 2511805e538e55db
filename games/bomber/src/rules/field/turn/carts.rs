//! Carts run along the rails. They smash what is soft, set off Bombs and run over Monsters.

use crate::rules::field::cart::{CART_SPEED, way_on};
use crate::rules::field::state::Field;

impl Field {
    pub(super) fn move_carts(&mut self) {
        for index in 0..self.carts.len() {
            let mut cart = self.carts[index];
            cart.body.begin_turn();
            for _ in 0..CART_SPEED.strides(&mut cart.body.carry) {
                if cart.body.is_centred() {
                    let Some(way) = way_on(&self.grid, cart.body.cell, cart.heading, self.is_switched) else {
                        break;
                    };
                    cart.heading = way;
                }
                if cart.body.along(cart.heading) < 0 || self.grid.contains(cart.body.cell.next(cart.heading))
                {
                    cart.body.nudge(cart.heading);
                }
            }
            self.carts[index] = cart;
            let cell = cart.body.cell;
            if cell != cart.body.was {
                self.smash(cell, None);
            }
            for bomb in self.bombs.iter_mut().filter(|bomb| bomb.body.cell == cell && bomb.age > 0) {
                (bomb.is_remote, bomb.fuse) = (false, 1);
            }
            self.crush_monsters(|monster| monster.is_harmful() && monster.body.has_met(&cart.body));
        }
        // A cart that has lost its rails to sudden death is gone.
        self.carts.retain(|cart| !self.grid.block(cart.body.cell).is_hard());
    }
}
