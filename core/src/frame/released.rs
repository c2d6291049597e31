//! The types of `report`, which have the splitter's keys in every frame, as views of the model.

use super::{Explanation, Field, FieldExplanation, Frame, Report, Role};
use crate::prelude::*;
use crate::report::{self, FieldKind};

impl Frame {
    /// `None` without an explanation.
    pub(crate) fn into_view(self) -> Option<report::Frame> {
        let Explanation { place, continuations, llvm_size, tight_size, floor, failure } = self.explanation?;
        Some(report::Frame {
            name: self.name,
            display_name: self.display_name,
            abi: self.abi,
            size: self.size,
            align: self.align?,
            fields: self.fields.into_iter().map(Field::into_view).collect::<Option<_>>()?,
            padding: self.padding,
            storage: self.storage,
            place,
            suspends: self.suspends,
            continuations,
            llvm_size,
            tight_size,
            floor,
            advice: self.advice,
            is_estimate: self.is_estimate,
            estimate: self.estimate,
            failure,
        })
    }

    /// As much as a diff needs.
    fn from_view(view: &report::Frame) -> Self {
        Self {
            name: view.name.clone(),
            display_name: view.display_name.clone(),
            title: view.display_name.clone(),
            source: None,
            compiler: None,
            abi: view.abi,
            size: view.size,
            align: Some(view.align),
            is_estimate: view.is_estimate,
            estimate: view.estimate.clone(),
            fields: view.fields.iter().cloned().map(Field::from_view).collect(),
            padding: view.padding,
            storage: view.storage,
            on_stack_of: Vec::new(),
            suspends: Vec::new(),
            awaits: Vec::new(),
            advice: Vec::new(),
            explanation: None,
        }
    }
}

impl Field {
    fn into_view(self) -> Option<report::Field> {
        let Self { name, offset, size, align, live_at, explanation, .. } = self;
        let FieldExplanation { kind, value, ty, variable, reason } = explanation?;
        Some(report::Field { name, offset, size, align: align?, kind, value, ty, variable, reason, live_at: live_at? })
    }

    fn from_view(view: report::Field) -> Self {
        let report::Field { name, offset, size, align, kind, value, ty, variable, reason, live_at } = view;
        let role = match kind {
            FieldKind::Header => Role::Header,
            FieldKind::Promise => Role::Promise,
            FieldKind::Index => Role::Index,
            FieldKind::Argument => Role::Parameter,
            _ if variable.is_some() => Role::Variable,
            FieldKind::Alloca => Role::Temporary,
            FieldKind::Spill => Role::SavedValue,
        };
        Self {
            label: name.clone(),
            name,
            offset,
            size,
            align: Some(align),
            role,
            source_type: None,
            source: None,
            inlined_from: Vec::new(),
            members: Vec::new(),
            live_at: Some(live_at),
            holds: Vec::new(),
            explanation: Some(FieldExplanation { kind, value, ty, variable, reason }),
        }
    }
}

impl report::FrameReport {
    /// Compares this build's frames with a newer one's.
    pub fn diff(&self, newer: &Self) -> report::FrameDiff {
        let model = |view: &Self| Report { coroutines: view.coroutines.iter().map(Frame::from_view).collect() };
        let diff = model(self).diff(&model(newer));
        let mut coroutines = Vec::new();
        for change in diff.coroutines {
            let mut fields = Vec::new();
            for field in change.fields {
                let old = field.old.and_then(Field::into_view);
                fields.push(report::FieldChange { old, new: field.new.and_then(Field::into_view) });
            }
            let super::FrameChange { name, display_name, old_size, new_size, padding, shared, .. } = change;
            coroutines.push(report::FrameChange { name, display_name, old_size, new_size, fields, padding, shared });
        }
        report::FrameDiff { coroutines, unchanged: diff.unchanged }
    }
}
