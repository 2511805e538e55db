/// ggrs's messages, by the member that each is from or for.
#[derive(Default)]
pub struct Mail {
    pub incoming: Vec<(u8, ggrs::Message)>,
    pub outgoing: Vec<(u8, ggrs::Message)>,
}
