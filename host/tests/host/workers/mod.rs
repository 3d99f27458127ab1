//! A plugin can neither take the host down nor touch the player's files.

mod answers;
mod commands;
mod confinement;
mod faults;
mod lives;

use crate::support::{Home, ordered};

/// It sets off the hostile game's deed in `tick` or `draw`.
const TRIGGER: &str = "click right 9 99";

/// A home with the hostile game or, for a deed in a `rule`, the hostile add-on.
fn home_with(orders: &str) -> Home {
    let home = Home::new();
    install(&home, orders);
    home
}

fn install(home: &Home, orders: &str) {
    let name = if orders.starts_with("rule") {
        "vandal"
    } else {
        "hostile"
    };
    home.write("games/hostile.so", ordered(name, orders));
}
