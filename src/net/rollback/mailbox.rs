//! What `ggrs` takes for its socket.

use std::cell::RefCell;
use std::rc::Rc;

use ggrs::NonBlockingSocket;

use super::message::PeerMessage;
use crate::world::PlayerId;

#[derive(Clone, Default)]
pub struct Mailbox {
    /// Each with whom it is from.
    pub incoming: Rc<RefCell<Vec<(PlayerId, PeerMessage)>>>,
    /// Each with whom it is for.
    pub outgoing: Rc<RefCell<Vec<(PlayerId, PeerMessage)>>>,
}

impl NonBlockingSocket<PlayerId> for Mailbox {
    fn send_to(&mut self, message: &ggrs::Message, &to: &PlayerId) {
        match PeerMessage::of(message) {
            // The lobby has shaken hands, and keeps the line alive. Five more round trips would only delay each level.
            PeerMessage::SyncRequest(number) => {
                self.incoming.borrow_mut().push((to, PeerMessage::SyncReply(number)))
            }
            PeerMessage::KeepAlive => {}
            message => self.outgoing.borrow_mut().push((to, message)),
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(PlayerId, ggrs::Message)> {
        self.incoming.take().into_iter().map(|(from, message)| (from, message.for_ggrs())).collect()
    }
}
