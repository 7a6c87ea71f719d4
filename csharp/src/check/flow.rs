//! Following each saved value through one trial, to what the loaded instance holds in its place.

use std::cell::OnceCell;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};
use savegate_interpreter::{Data, FieldId, Form, Origin, Program, Site, Span, Ty, Wire};

use super::diagnose::named;
use crate::release::Scalar;
use crate::run::{Aspect, Load, Member, Read, Trial};

/// One value of one member in one trial.
#[derive(Clone, Copy)]
pub(super) struct Flow<'a> {
    pub trial: &'a Trial,
    pub load: &'a Load,
    pub saved: &'a Member,
    /// Its origin in the save's trace.
    pub source: Origin,
    /// The write that tells most of it. `None` if the writer only tested it.
    pub write: Option<usize>,
    /// What is in its place after the load.
    pub loaded: Option<&'a Member>,
    pub arrival: Arrival,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    Equal,
    /// A float that differs in its last digits.
    Rounded,
    /// An item that is at another position in its collection.
    Moved,
    Differs,
    /// An item of a collection that came back at another length. That length answers for it.
    Dropped,
    /// With the code that could not be followed.
    Unknown(Span),
}

impl Arrival {
    pub(super) fn of(program: &Program, saved: &Member, loaded: Option<&Member>) -> Self {
        const ROUNDING: f64 = 1e-4;
        let Some(loaded) = loaded else {
            return Self::Differs;
        };
        match saved.value.data.equals(&loaded.value.data) {
            Ok(true) => Self::Equal,
            Err(cause) => Self::Unknown(cause),
            Ok(false) if ticks(saved).is_some() && ticks(saved) == ticks(loaded) => Self::Equal,
            Ok(false) => match saved.float(program).zip(loaded.float(program)) {
                Some((a, b)) if a.total_cmp(&b).is_eq() || (a.is_nan() && b.is_nan()) => {
                    Self::Equal
                }
                Some((a, b)) if (a - b).abs() <= ROUNDING * a.abs().min(b.abs()) => Self::Rounded,
                _ => Self::Differs,
            },
        }
    }

    pub(super) fn is_back(self) -> bool {
        matches!(self, Self::Equal | Self::Rounded | Self::Moved)
    }
}

/// A `DateTime` without its kind, which is how C# compares two.
fn ticks(member: &Member) -> Option<u64> {
    let bits = member
        .bits()
        .filter(|_| member.place.path.ends_with(":binary"))?;
    Some(bits & (u64::MAX >> 2))
}

/// The collections that a path lies in, the outermost first.
pub(super) fn collections_of(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    let ends: Vec<_> = path.match_indices("[]").map(|(end, _)| end).collect();
    ends.into_iter().map(|end| &path[..end])
}

/// Whether a path is that of a member, or of something in it.
pub(super) fn lies_in(path: &str, member: &str) -> bool {
    let rest = path.strip_prefix(member);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', ':', '[']))
}

impl Trial {
    /// The flow of every value that went into the record. There are none if the bytes go astray.
    pub(super) fn flows<'a>(&'a self, program: &'a Program) -> Vec<Flow<'a>> {
        let Some(load) = self.clean_load() else {
            return Vec::new();
        };
        let mut flows = self.departures(program, load);
        let comparison = Comparison::new(program, self, load);
        for flow in &mut flows {
            (flow.loaded, flow.arrival) = comparison.arrival(*flow);
        }
        comparison.find_moved(&mut flows);
        flows
    }

    /// The flows, in the order in which their values were made, with nothing known of their ends.
    fn departures<'a>(&'a self, program: &Program, load: &'a Load) -> Vec<Flow<'a>> {
        let is_value = |ty| program.prim(ty).is_some() || program.form(ty) == Form::Text;
        let save = &self.save;
        let mut uses: Vec<Option<Option<usize>>> = vec![None; save.members.len()];
        for &origin in save.trace.tested.iter().chain(&save.trace.bounds) {
            for source in save.trace.sources(origin) {
                uses.get_mut(source)
                    .into_iter()
                    .for_each(|used| *used = Some(None));
            }
        }
        // A copy tells more than a value that was worked out, and an earlier write than a later.
        let writes = save.writes.iter().enumerate().rev();
        let (copies, others): (Vec<_>, Vec<_>) =
            writes.partition(|(_, write)| write.origin.copy_of().is_some());
        for (index, write) in others.into_iter().chain(copies) {
            for source in save.trace.sources(write.origin) {
                uses.get_mut(source)
                    .into_iter()
                    .for_each(|used| *used = Some(Some(index)));
            }
        }
        // A trace names only the first values in a large document. The others share their write.
        let mut document = None;
        for source in
            (save.trace.documents.written.iter()).flat_map(|&origin| save.trace.sources(origin))
        {
            if let Some(used) = uses.get_mut(source) {
                document = used.flatten().or(document);
                *used = document.map(Some).or(*used);
            }
        }
        let members = save.members.iter().zip(uses).enumerate();
        members
            .filter(|(_, (saved, _))| matches!(saved.aspect, Aspect::Value | Aspect::Length))
            // An object that is not there has no members to come back.
            .filter(|(_, (saved, _))| !matches!(saved.value.data, Data::Null) || is_value(saved.ty))
            .filter_map(|(source, (saved, write))| {
                Some(Flow {
                    trial: self,
                    load,
                    saved,
                    source: Origin::of_source(source),
                    write: write?,
                    loaded: None,
                    arrival: Arrival::Differs,
                })
            })
            .collect()
    }
}

/// A loaded instance, ready to be asked for the counterparts of what was saved.
struct Comparison<'a> {
    program: &'a Program,
    load: &'a Load,
    by_place: FxHashMap<(&'a str, u64), &'a Member>,
    /// The collections that came back at another length.
    resized: Vec<&'a str>,
    unknowns: OnceCell<Vec<&'a Member>>,
}

impl<'a> Comparison<'a> {
    fn new(program: &'a Program, trial: &'a Trial, load: &'a Load) -> Self {
        let key = |member: &'a Member| (&*member.place.path, member.place.ordinal);
        let by_place: FxHashMap<_, _> = load
            .members
            .iter()
            .map(|member| (key(member), member))
            .collect();
        let mut resized: Vec<_> = (trial.save.members.iter())
            .filter(|saved| saved.aspect == Aspect::Length)
            .filter(|saved| {
                by_place.get(&key(saved)).and_then(|loaded| loaded.bits()) != saved.bits()
            })
            .filter_map(|saved| saved.place.path.strip_suffix(":Count"))
            .collect();
        resized.sort_unstable();
        resized.dedup();
        Self {
            program,
            load,
            by_place,
            resized,
            unknowns: OnceCell::new(),
        }
    }

    fn arrival(&self, flow: Flow<'a>) -> (Option<&'a Member>, Arrival) {
        let compare = |loaded| (loaded, flow.arrival_as(self.program, loaded));
        let in_place = self
            .by_place
            .get(&(flow.path(), flow.saved.place.ordinal))
            .copied();
        let is_resized = !self.resized.is_empty()
            && collections_of(flow.path()).any(|collection| self.resized.contains(&collection));
        if let Some(cause) = flow
            .write
            .and_then(|write| flow.trial.save.writes[write].unknown)
            && flow.is_written_alone()
        {
            return (in_place, Arrival::Unknown(cause));
        }
        if !is_resized && compare(in_place).1.is_back() {
            return compare(in_place);
        }
        if flow.is_item()
            && let Some(end) = flow.only_end_at(flow.path())
        {
            return match compare(Some(end)) {
                (end, Arrival::Equal) if !is_resized => (end, Arrival::Moved),
                other => other,
            };
        }
        match self
            .unknown_around(flow.path())
            .filter(|_| in_place.is_none())
        {
            Some(cause) => (None, Arrival::Unknown(cause)),
            None if is_resized => (None, Arrival::Dropped),
            None => compare(in_place),
        }
    }

    /// Why the struct, object or collection that a path lies in is unknown, if it is.
    fn unknown_around(&self, path: &str) -> Option<Span> {
        let find = || {
            self.load
                .members
                .iter()
                .filter(|member| member.value.is_unknown())
                .collect()
        };
        let mut unknowns = self.unknowns.get_or_init(find).iter();
        let around = unknowns.find(|member| lies_in(path, &member.place.path))?;
        around.value.data.unknown_cause()
    }

    /// Items that cannot be traced one by one have only moved if they are all still there.
    fn find_moved(&self, flows: &mut [Flow<'a>]) {
        let hash = |member: &Member| {
            FxBuildHasher
                .hash_one(Scalar::of(&member.value.data))
                .rotate_left(23)
                .wrapping_pow(2)
        };
        let is_doubtful = |flow: &Flow<'_>| flow.arrival == Arrival::Differs && flow.is_item();
        let mut balances: FxHashMap<&str, u64> = flows
            .iter()
            .filter(|flow| is_doubtful(flow))
            .map(|flow| (flow.path(), 0))
            .collect();
        if balances.is_empty() {
            return;
        }
        let saved = flows.iter().map(|flow| (flow.saved, 1));
        for (member, sign) in saved.chain(self.load.members.iter().map(|member| (member, u64::MAX)))
        {
            if let Some(balance) = balances.get_mut(&*member.place.path) {
                *balance = balance.wrapping_add(hash(member).wrapping_mul(sign));
            }
        }
        for flow in flows {
            if is_doubtful(flow) && balances[flow.path()] == 0 {
                flow.arrival = Arrival::Moved;
            }
        }
    }
}

impl<'a> Flow<'a> {
    pub(super) fn path(self) -> &'a str {
        &self.saved.place.path
    }

    /// The member, as a message names it.
    pub(super) fn name(self) -> String {
        named(Some(self.path()), None)
    }

    pub(super) fn is_item(self) -> bool {
        self.path().contains('[')
    }

    pub(super) fn is_ordinary(self) -> bool {
        self.trial.sample.is_ordinary
    }

    /// The field of the instance, or the static field, that it lies in.
    pub(super) fn outermost_field(self) -> Option<FieldId> {
        self.saved.place.fields.map(|[outermost, _]| outermost)
    }

    /// Whether what is written is no more than a copy or a cast of it.
    pub(super) fn is_copied(self) -> bool {
        self.write
            .is_some_and(|write| self.trial.save.writes[write].origin == self.source)
    }

    /// Whether no other member goes into its write.
    pub(super) fn is_written_alone(self) -> bool {
        self.write.is_some() && self.companions().next().is_none()
    }

    /// The other members that go into its write.
    pub(super) fn companions(self) -> impl Iterator<Item = &'a Member> {
        let save = &self.trial.save;
        let members = (self.write.into_iter())
            .flat_map(move |write| save.members_in(save.writes[write].origin));
        members
            .filter(move |other| other.aspect == Aspect::Value && &*other.place.path != self.path())
    }

    /// The place of its read among all. `None` if the reader skipped it.
    pub(super) fn read_index(self) -> Option<usize> {
        let index = self.trial.read_for(self.write?)?;
        self.load.reads[index].wire.map(|_| index)
    }

    pub(super) fn read(self) -> Option<&'a Read> {
        Some(&self.load.reads[self.read_index()?])
    }

    pub(super) fn write_site(self) -> Option<Site> {
        Some(self.trial.save.writes[self.write?].site)
    }

    pub(super) fn sites(self) -> impl Iterator<Item = Site> {
        self.write_site()
            .into_iter()
            .chain(self.read().map(|read| read.site))
    }

    /// The loaded members that got something of its read.
    pub(super) fn ends(self) -> impl Iterator<Item = &'a Member> {
        self.read()
            .into_iter()
            .flat_map(move |read| self.load.ends(read))
    }

    /// The loaded value under a path that got something of its read, if there is just one.
    pub(super) fn only_end_at(self, path: &str) -> Option<&'a Member> {
        let mut ends = self.ends().filter(|end| &*end.place.path == path);
        let first = ends.next()?;
        // An end is listed once for each way in which the read got there.
        ends.all(|other| std::ptr::eq(other, first))
            .then_some(first)
    }

    /// Whether a value of the load was worked out from something that it went into.
    pub(super) fn goes_into(self, origin: Origin) -> bool {
        let save = &self.trial.save;
        let mut writes = self.trial.writes_behind(origin);
        writes.any(|write| {
            Some(write) == self.write
                || save
                    .trace
                    .depends_on(save.writes[write].origin, self.source)
        })
    }

    /// Whether what is in its place was worked out from it.
    pub(super) fn reaches_its_place(self) -> bool {
        self.loaded
            .is_some_and(|loaded| self.goes_into(loaded.value.origin))
    }

    /// Whether its read was handed to code that cannot be followed.
    pub(super) fn has_escaped(self) -> bool {
        self.read().is_some_and(|read| read.has_escaped)
    }

    pub(super) fn is_tested_by_reader(self) -> bool {
        self.read().is_some_and(|read| read.is_tested)
    }

    pub(super) fn is_tested_by_writer(self) -> bool {
        let trace = &self.trial.save.trace;
        (trace.tested.iter()).any(|&origin| trace.depends_on(origin, self.source))
    }

    /// Whether a member of the loaded instance is one that the writer wrote.
    pub(super) fn is_written(self, loaded: &Member) -> bool {
        let mut items = self.trial.save.items.iter();
        items.any(|item| item.source.member() == Some(&loaded.place.path))
    }

    /// How a loaded value compares with it.
    fn arrival_as(self, program: &Program, loaded: Option<&Member>) -> Arrival {
        // The `Index` of an entity that is put together to be saved is renumbered, as it should be.
        let item = self.write.map(|write| &self.trial.save.items[write]);
        let position = item
            .filter(|item| item.wire == Wire::Entity && self.saved.ty == Ty::INT)
            .and_then(|item| item.value.data().bits());
        match position.zip(loaded.and_then(Member::bits)) {
            Some((position, index)) if index == position.wrapping_add(1) => Arrival::Equal,
            _ => Arrival::of(program, self.saved, loaded),
        }
    }

    /// The same flow, with another loaded member in its place.
    #[must_use]
    pub(super) fn ending_in(self, program: &Program, loaded: Option<&'a Member>) -> Self {
        let arrival = match loaded {
            None if self.is_item() => Arrival::Dropped,
            _ => self.arrival_as(program, loaded),
        };
        Self {
            loaded,
            arrival,
            ..self
        }
    }

    /// Such as `saved 3, loads as 0`.
    pub(super) fn example(self, program: &Program) -> String {
        let show = |member: &Member| match (member.aspect, &member.value.data) {
            (Aspect::Length, Data::Bits(1)) => "1 item".to_owned(),
            (Aspect::Length, Data::Bits(count)) => format!("{count} items"),
            _ => member.show(program),
        };
        let lane = (self.path().rsplit_once(':'))
            .filter(|(_, lane)| self.saved.aspect == Aspect::Value && lane.len() == 1)
            .map_or(String::new(), |(_, lane)| format!("{lane} = "));
        match self.loaded {
            Some(loaded) => format!(
                "saved {lane}{}, loads as {}",
                show(self.saved),
                show(loaded)
            ),
            None => format!("saved {lane}{}, and nothing is loaded", show(self.saved)),
        }
    }
}
