pub mod checks;
mod playing;
mod printing;
mod sizes;
mod worlds;
