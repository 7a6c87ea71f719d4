//! How long to wait for a testee, and when to stop asking.

use std::collections::HashMap;
use std::time::Duration;

use crate::implementation::{FailureKind, Request};

/// A testee that has yet to answer is given up on after this many failures, or timeouts.
const FAILURES_BEFORE_ANY_ANSWER: usize = 16;
const TIMEOUTS_BEFORE_ANY_ANSWER: usize = 2;
/// A kind of request is given up on after this many timeouts.
const TIMEOUTS_OF_A_KIND: usize = 3;
/// A type that has had no answer is given up on after this many failures. That bounds the time for
/// a testee that dies on the hundreds of types that it does not know.
const FAILURES_OF_A_TYPE: usize = 2;
/// Once a testee has hung, it gets this many times its slowest answer, but no less than the floor.
const SLOWEST_TIMES: u32 = 20;
const FLOOR: Duration = Duration::from_secs(1);

/// What requests of one kind have in common.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Topic {
    /// The type, or for a save the operation.
    subject: String,
    operation: &'static str,
    is_invalid: bool,
}

impl Topic {
    pub(super) fn of(request: &Request) -> Self {
        let operation = request.operation.name();
        let subject = (request.operation.save()).map_or(&*request.type_name, |_| operation);
        Self {
            subject: subject.to_owned(),
            operation,
            is_invalid: request.is_invalid,
        }
    }
}

#[derive(Debug)]
pub(super) struct Limits {
    timeout: Duration,
    /// The slowest first answer of a new process, once there has been one.
    start_up: Option<Duration>,
    slowest: Duration,
    failures: usize,
    timeouts: HashMap<Topic, usize>,
    /// Each type's failures so far, or `None` once it has had an answer.
    unanswered: HashMap<String, Option<usize>>,
}

impl Limits {
    pub(super) fn new(timeout: Duration) -> Self {
        Self {
            timeout,
            start_up: None,
            slowest: Duration::ZERO,
            failures: 0,
            timeouts: HashMap::new(),
            unanswered: HashMap::new(),
        }
    }

    pub(super) fn has_had_an_answer(&self) -> bool {
        self.start_up.is_some()
    }

    /// Why a request is not worth sending, if it is not.
    pub(super) fn refusal(&self, topic: &Topic) -> Option<String> {
        let advice = "answer `skip` for a type that is not offered";
        if !self.has_had_an_answer()
            && (self.failures >= FAILURES_BEFORE_ANY_ANSWER
                || self.timeouts.values().sum::<usize>() >= TIMEOUTS_BEFORE_ANY_ANSWER)
        {
            return Some(format!(
                "gave up on the testee, which answered none of {} requests; {advice}",
                self.failures
            ));
        }
        if self.unanswered.get(&topic.subject) >= Some(&Some(FAILURES_OF_A_TYPE)) {
            return Some(format!("gave up on a type that had no answer; {advice}"));
        }
        (self.timeouts.get(topic) >= Some(&TIMEOUTS_OF_A_KIND)).then(|| {
            format!(
                "gave up after {TIMEOUTS_OF_A_KIND} timeouts on requests of the same type and kind"
            )
        })
    }

    /// How long to wait for the next answer.
    pub(super) fn limit(&self, is_new_process: bool) -> Duration {
        let Some(start_up) = self.start_up else {
            return self.timeout.saturating_mul(2);
        };
        let limit = if self.timeouts.is_empty() {
            self.timeout
        } else {
            (self.slowest * SLOWEST_TIMES).max(FLOOR).min(self.timeout)
        };
        limit.saturating_add(if is_new_process {
            2 * start_up
        } else {
            Duration::ZERO
        })
    }

    pub(super) fn note_answer(&mut self, topic: &Topic, time: Duration, is_new_process: bool) {
        self.unanswered.insert(topic.subject.clone(), None);
        if is_new_process {
            self.start_up = self.start_up.max(Some(time));
        } else {
            self.slowest = self.slowest.max(time);
        }
    }

    pub(super) fn note_failure(&mut self, topic: &Topic, kind: FailureKind) {
        self.failures += 1;
        let failures = self.unanswered.entry(topic.subject.clone());
        if let Some(count) = failures.or_insert(Some(0)) {
            *count += 1;
        }
        if kind == FailureKind::Timeout {
            *self.timeouts.entry(topic.clone()).or_default() += 1;
        }
    }
}
