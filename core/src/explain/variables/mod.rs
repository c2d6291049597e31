//! The Variables view: each source variable against each function that its own function became.

mod absence;
mod wording;

use self::absence::{Original, copies_in_frame};
use self::wording::Wording;
use crate::aarch64::{Compiler, Symbols, locate_variables};
use crate::call::Platform;
use crate::coro::Split;
use crate::debug::{Variable, display_name, source_variable};
use crate::ir::{Body, GlobalId, Md, Module, Op};
use crate::prelude::*;
use crate::report::{VariableReport, VariableRow, VariableTable, Whereabouts};
use crate::source::{LineIndex, Result, Span};

/// Every variable is set against every continuation, so a table has a limit.
const MAX_CELLS: usize = 1 << 20;

/// What a variable's copies in all continuations have in common: its name, and the lines and columns of its
/// declaration, its block and the call that it was inlined at.
type Identity<'m> = (&'m str, [Option<i64>; 5]);

fn identity(module: &Module, variable: Md, inlined_at: Option<Md>) -> Identity<'_> {
    let block = module.md_node(variable, "scope").filter(|&scope| module.md_kind(scope) == "DILexicalBlock");
    let fields =
        [(Some(variable), "line"), (block, "line"), (block, "column"), (inlined_at, "line"), (inlined_at, "column")];
    (module.md_text(variable, "name").unwrap_or(""), fields.map(|(node, key)| module.md_int(node?, key)))
}

struct Row {
    variable: Md,
    is_inlined: bool,
    span: Span,
    original: Original,
    /// By column, where it has a record.
    found: HashMap<usize, Whereabouts>,
}

pub fn describe_variables(
    module: &Module,
    platform: Platform,
    splits: &[Split],
    functions: &[GlobalId],
    lines: &LineIndex<'_>,
) -> Result<VariableReport> {
    let members = splits
        .iter()
        .flat_map(|split| split.continuations.all().chain([split.shape.function]).map(move |id| (id, split)));
    let coroutines: HashMap<GlobalId, &Split> = members.collect();
    let mut families = IndexMap::<GlobalId, Vec<GlobalId>>::default();
    for &id in functions.iter().filter(|&&id| module.subprogram(id).is_some()) {
        families.entry(coroutines.get(&id).map_or(id, |split| split.shape.function)).or_default().push(id);
    }
    let symbols = Symbols::new(module, platform);
    let mut compiler = Compiler::new(&symbols);
    let mut tables = Vec::new();
    for (&head, columns) in &families {
        let mut table = Table { module, split: coroutines.get(&head).copied(), rows: IndexMap::default() };
        table.list_originals(head);
        columns.iter().enumerate().try_for_each(|(column, &id)| table.add_column(&mut compiler, column, id))?;
        if table.rows.len().saturating_mul(columns.len()) > MAX_CELLS {
            let construct = format!("a table of {} variables against {} functions", table.rows.len(), columns.len());
            return Err(crate::call::Unsupported::new(construct).at(module.globals[head].span));
        }
        tables.extend(Some(table.finish(head, columns, lines)).filter(|table| !table.variables.is_empty()));
    }
    Ok(VariableReport { has_debug_info: !families.is_empty(), tables })
}

struct Table<'m> {
    module: &'m Module,
    split: Option<&'m Split>,
    rows: IndexMap<Identity<'m>, Row>,
}

impl<'m> Table<'m> {
    fn row(&mut self, variable: Md, inlined_at: Option<Md>) -> &mut Row {
        let new = || Row {
            variable,
            is_inlined: inlined_at.is_some(),
            span: Span::default(),
            original: Original::default(),
            found: HashMap::default(),
        };
        self.rows.entry(identity(self.module, variable, inlined_at)).or_insert_with(new)
    }

    /// The variables of the function before it was split.
    fn list_originals(&mut self, head: GlobalId) {
        let module = self.module;
        let split = self.split;
        let body: Option<&Body> = split.map(|split| &split.body).or(module.globals[head].body().map(|body| &**body));
        let kept: HashSet<_> =
            split.iter().flat_map(|split| &split.plan.fields).filter_map(|field| field.content.value()).collect();
        let copies = split.map(copies_in_frame).unwrap_or_default();
        for data in body.iter().flat_map(|body| body.all_insts().map(|inst| &body[inst])) {
            let Op::Debug(record) = data.op else { continue };
            if module.md_kind(record.variable) == "DILocalVariable" {
                let row =
                    self.row(record.variable, data.location.and_then(|location| module.md_node(location, "inlinedAt")));
                row.span = if row.span.is_nowhere() { data.span } else { row.span };
                row.original.had_value |= data.args.iter().any(|&value| !module.is_undefined(value));
                row.original.is_in_frame |= data.args.iter().any(|value| kept.contains(value));
                let copy = data.args.iter().find_map(|slot| copies.get(slot).copied());
                row.original.copy_in_frame = row.original.copy_in_frame.or(copy);
            }
        }
        let retained = module.subprogram(head).and_then(|subprogram| module.md_node(subprogram, "retainedNodes"));
        for variable in retained.into_iter().flat_map(|list| module.metadata.children(list)) {
            if module.md_kind(variable) == "DILocalVariable" {
                self.row(variable, None);
            }
        }
    }

    fn add_column(&mut self, compiler: &mut Compiler<'_, 'm>, column: usize, id: GlobalId) -> Result<()> {
        let Some(body) = self.module.globals[id].body() else { return Ok(()) };
        compiler.compile(id, body, |function| {
            let wording = Wording::new(self.module, function, self.split);
            for variable in locate_variables(self.module, function, |_| None) {
                if let Some(whereabouts) = wording.whereabouts(&variable) {
                    let row = self.row(variable.variable, variable.inlined_at);
                    row.original.had_value = true;
                    row.found.insert(column, whereabouts);
                }
            }
            Ok(())
        })
    }

    fn finish(self, head: GlobalId, columns: &[GlobalId], lines: &LineIndex<'_>) -> VariableTable {
        let module = self.module;
        let split = self.split;
        let rows = self.rows.into_values().filter_map(|mut row| {
            let described = Variable::new(module, row.variable)?;
            let variable = source_variable(module, row.variable)?;
            let whereabouts = columns.iter().enumerate().map(|(column, &id)| {
                row.found.remove(&column).unwrap_or_else(|| row.original.whereabouts(module, split, id, variable.line))
            });
            Some(VariableRow {
                whereabouts: whereabouts.collect(),
                inlined_from: match described.function() {
                    Some(function) if row.is_inlined => function.name().map(str::to_owned),
                    _ => None,
                },
                is_artificial: described.is_artificial(),
                place: lines.known_place(row.span),
                variable,
            })
        });
        let mut variables: Vec<VariableRow> = rows.collect();
        variables.order_by_key(|row| (row.inlined_from.is_some(), row.is_artificial, row.variable.line));
        let functions = columns.iter().map(|&id| module.symbol(id).to_owned()).collect();
        VariableTable {
            name: module.symbol(head).to_owned(),
            display_name: display_name(module, head),
            functions,
            variables,
        }
    }
}
