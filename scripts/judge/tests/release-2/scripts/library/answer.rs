pub const ANSWER: u8 = 7;
