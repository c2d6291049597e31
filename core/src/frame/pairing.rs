//! Finds the same coroutine, field or member in two builds.

use super::{Field, Frame, Member, Role};
use crate::names::{components, lambda_owner, without_parameters, without_template_arguments};
use crate::prelude::*;

/// One thing in both builds, or in just one.
pub struct Pair<'a, T> {
    pub old: Option<&'a T>,
    pub new: Option<&'a T>,
}

/// `None` leaves an item to the later keys.
type Key<T> = fn(&T) -> Option<String>;

/// Lambdas are numbered in their order, so one that is added renames the rest. They are known by their contents.
pub fn frames<'a>(old: &'a [Frame], new: &'a [Frame]) -> Vec<Pair<'a, Frame>> {
    let keys: [Key<Frame>; 12] = [
        // Functions that are local to their units may share a symbol.
        |frame| {
            let file = &frame.source.as_ref()?.file;
            lambda_owner(&frame.display_name).is_none().then(|| format!("{} {file}", frame.name))
        },
        |frame| lambda_owner(&frame.display_name).is_none().then_some(format!("{} {}", frame.name, file_name(frame)?)),
        |frame| lambda_owner(&frame.display_name).is_none().then(|| frame.name.clone()),
        |frame| Some(format!("{} {} {}", lambda_owner(&frame.display_name)?, frame.size, named_fields(frame))),
        |frame| {
            let names = Some(named_fields(frame)).filter(|names| !names.is_empty())?;
            Some(format!("{} {names}", lambda_owner(&frame.display_name)?))
        },
        |frame| Some(format!("{} {}", lambda_owner(&frame.display_name)?, frame.source.as_ref()?.line)),
        |frame| Some(frame.name.clone()),
        |frame| lambda_owner(&frame.display_name).map(str::to_owned),
        // A coroutine whose parameters changed has another symbol. Of overloads, the likest is taken.
        |frame| lambda_owner(&frame.display_name).is_none().then(|| without_qualifiers(&frame.display_name)),
        |frame| lambda_owner(&frame.display_name).is_none().then(|| without_parameters(&frame.display_name).to_owned()),
        // So has an instance whose template arguments changed, if only by the number of a lambda among them.
        |frame| Some(format!("{} {}", outline(&frame.display_name), frame.source.as_ref()?.line)),
        |frame| Some(format!("{} {}", outline(&frame.display_name), file_name(frame).unwrap_or(""))),
    ];
    pair(old, new, &keys)
}

fn file_name(frame: &Frame) -> Option<&str> {
    frame.source.as_ref()?.file.rsplit(['/', '\\']).next()
}

fn without_qualifiers(name: &str) -> String {
    name.replace(" const", "").replace(['&', '*'], "")
}

/// A name without all that an edit elsewhere can change: template arguments, parameters and the numbers of lambdas.
fn outline(name: &str) -> String {
    let owner = lambda_owner(name);
    let plain = without_template_arguments(owner.unwrap_or(name)).replace("(anonymous namespace)::", "");
    let mut outline = String::from(if owner.is_some() { "a lambda in" } else { "" });
    for component in components(&plain) {
        outline += " ";
        outline += without_parameters(component);
    }
    outline
}

fn is_named(field: &Field) -> bool {
    matches!(field.role, Role::Variable | Role::Parameter)
}

fn named_fields(frame: &Frame) -> String {
    let mut names: Vec<&str> = frame.fields.iter().filter(|field| is_named(field)).map(|field| &*field.label).collect();
    names.order();
    names.join(" ")
}

/// Compilers number their temporaries, so those are told apart by what they hold instead.
pub fn fields<'a>(old: &'a [Field], new: &'a [Field]) -> Vec<Pair<'a, Field>> {
    fn unnumbered(field: &Field) -> &str {
        field.name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.')
    }
    let keys: [Key<Field>; 6] = [
        |field| Some(format!("{:?} {} {}", field.role, field.label, field.size)),
        |field| is_named(field).then(|| field.label.clone()),
        |field| (!is_named(field)).then(|| format!("{:?} {} {}", field.role, unnumbered(field), field.size)),
        |field| Some(format!("{:?} {}", field.role, field.label)),
        |field| (!is_named(field)).then_some(format!("{:?} {}", field.role, field.source_type.as_ref()?)),
        |field| Some(format!("{:?} {}", field.role, field.name)),
    ];
    pair(old, new, &keys)
}

pub fn members<'a>(old: &'a [Member], new: &'a [Member]) -> Vec<Pair<'a, Member>> {
    pair(old, new, &[|member| Some(member.name.clone())])
}

/// By each key in turn, in order among equals. What is left over is paired with nothing.
fn pair<'a, T>(old: &'a [T], new: &'a [T], keys: &[Key<T>]) -> Vec<Pair<'a, T>> {
    let mut partners: Vec<Option<&T>> = vec![None; new.len()];
    let mut is_taken = vec![false; old.len()];
    for key in keys {
        let mut waiting: HashMap<String, Vec<usize>> = HashMap::default();
        for index in (0..old.len()).rev().filter(|&index| !is_taken[index]) {
            if let Some(key) = key(&old[index]) {
                waiting.entry(key).or_default().push(index);
            }
        }
        for (item, partner) in new.iter().zip(&mut partners).filter(|(_, partner)| partner.is_none()) {
            if let Some(index) = key(item).and_then(|key| waiting.get_mut(&key)?.pop()) {
                *partner = Some(&old[index]);
                is_taken[index] = true;
            }
        }
    }
    let mut pairs = Vec::new();
    for (item, partner) in new.iter().zip(partners) {
        pairs.push(Pair { old: partner, new: Some(item) });
    }
    for (item, is_taken) in old.iter().zip(is_taken) {
        if !is_taken {
            pairs.push(Pair { old: Some(item), new: None });
        }
    }
    pairs
}
