//! What each address holds and has spent. An address is forgotten once it holds nothing and owes nothing.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::allowance::{Allowance, Rate};
use crate::limits::Limits;
use crate::visitor::{Group, Visitor};

#[derive(Clone, Copy)]
pub enum Held {
    Connection,
    Player,
    Room,
}

#[derive(Clone, Copy)]
pub enum Spent {
    Request,
    Entry,
    WrongCode,
    Traffic,
}

#[derive(Default)]
struct Account {
    held: [usize; 3],
    spent: [Allowance; 4],
}

pub struct Visitors {
    limits: Limits,
    accounts: Mutex<BTreeMap<Group, Account>>,
}

/// Gives back what was held when it is dropped.
pub struct Permit {
    visitors: Arc<Visitors>,
    visitor: Visitor,
    what: Held,
}

impl Visitors {
    pub fn new(limits: Limits) -> Arc<Self> {
        Arc::new(Self { limits, accounts: Mutex::default() })
    }

    pub fn hold(self: &Arc<Self>, visitor: &Visitor, what: Held) -> Option<Permit> {
        let most = match what {
            Held::Connection => self.limits.connections_an_address,
            Held::Player => self.limits.players_an_address,
            Held::Room => self.limits.rooms_an_address,
        };
        let mut accounts = self.accounts();
        let held = |group| accounts.get(group).map_or(0, |account| account.held[what as usize]);
        if visitor.0.iter().any(|group| held(group) >= most * group.shares) {
            return None;
        }
        visitor.0.iter().for_each(|&group| accounts.entry(group).or_default().held[what as usize] += 1);
        Some(Permit { visitors: self.clone(), visitor: visitor.clone(), what })
    }

    /// Spends one, if that is within the rate.
    pub fn try_spend(&self, visitor: &Visitor, what: Spent, now: Instant) -> bool {
        let is_allowed = self.wait_for(visitor, what, 1.0, now).is_zero();
        if is_allowed {
            self.spend(visitor, what, 1.0, now);
        }
        is_allowed
    }

    /// How long until `amount` more is within the rate.
    pub fn wait_for(&self, visitor: &Visitor, what: Spent, amount: f64, now: Instant) -> Duration {
        let accounts = self.accounts();
        let wait = |group: &Group| {
            Some(accounts.get(group)?.spent[what as usize].wait_for(amount, self.rate(what, group), now))
        };
        visitor.0.iter().filter_map(wait).max().unwrap_or_default()
    }

    pub fn spend(&self, visitor: &Visitor, what: Spent, amount: f64, now: Instant) {
        let mut accounts = self.accounts();
        for group in &visitor.0 {
            accounts.entry(*group).or_default().spent[what as usize].spend(
                amount,
                self.rate(what, group),
                now,
            );
        }
    }

    pub fn forget_the_settled(&self, now: Instant) {
        let owes = |account: &Account| account.spent.iter().any(|allowance| !allowance.is_whole(now));
        self.accounts().retain(|_, account| account.held != [0; 3] || owes(account));
    }

    fn rate(&self, what: Spent, group: &Group) -> Rate {
        let rate = match what {
            Spent::Request => self.limits.requests,
            Spent::Entry => self.limits.entries,
            Spent::WrongCode => self.limits.wrong_codes,
            Spent::Traffic => self.limits.address_traffic,
        };
        rate.times(group.shares)
    }

    fn accounts(&self) -> MutexGuard<'_, BTreeMap<Group, Account>> {
        self.accounts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut accounts = self.visitors.accounts();
        for &group in &self.visitor.0 {
            accounts.entry(group).and_modify(|account| account.held[self.what as usize] -= 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_remembered_only_while_it_holds_or_owes_something() {
        let (visitors, now) = (Visitors::new(Limits::default()), Instant::now());
        let [player, guesser] =
            ["192.0.2.1", "192.0.2.2"].map(|at| Visitor::connecting(at.parse().unwrap(), &[]));
        let permit = visitors.hold(&player, Held::Player);
        assert!(visitors.try_spend(&guesser, Spent::WrongCode, now));
        let remembered_after = |seconds| {
            visitors.forget_the_settled(now + Duration::from_secs(seconds));
            visitors.accounts().len()
        };
        assert_eq!([remembered_after(1), remembered_after(60)], [2, 1]);
        drop(permit);
        assert_eq!(remembered_after(60), 0);
    }
}
