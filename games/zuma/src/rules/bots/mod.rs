//! Players with a person's aim and reactions.
