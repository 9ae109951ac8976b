//! Keeps the cores clear of a fault in WebKit's optimising compiler, seen in WebKitGTK 2.50.
//!
//! It turns a `select` whose condition tests 64 bits for zero into one conditional move, and then takes
//! the tested value for 32 bits wide, so a copy of it loses its upper half: rows 5 to 8 of a bitboard.
//! LLVM makes such a `select` of any `if set.is_empty()` that it likes, so the source cannot avoid it.
//! Here each test that may reach one is computed as a number, which leaves nothing to fuse.

use walrus::{
    InstrLocId, Module,
    ir::{BinaryOp, Binop, Const, Instr, InstrSeq, UnaryOp, Unop, Value, VisitorMut, dfs_pre_order_mut},
};

pub(crate) fn avoid_narrowed_tests(module: &mut Module) {
    for (_, function) in module.funcs.iter_local_mut() {
        let entry = function.entry_block();
        dfs_pre_order_mut(&mut Rewriter, function, entry);
    }
}

struct Rewriter;

impl VisitorMut for Rewriter {
    fn start_instr_seq_mut(&mut self, sequence: &mut InstrSeq) {
        sequence.instrs = rewritten(&sequence.instrs);
    }
}

fn rewritten(code: &[(Instr, InstrLocId)]) -> Vec<(Instr, InstrLocId)> {
    let mut result = Vec::with_capacity(code.len());
    for (index, (instruction, place)) in code.iter().enumerate() {
        let replacement = as_arithmetic(instruction).filter(|_| !only_branches(&code[index + 1..]));
        let instructions = replacement.unwrap_or_else(|| vec![instruction.clone()]);
        result.extend(instructions.into_iter().map(|instruction| (instruction, *place)));
    }
    result
}

/// Only zero has 64 leading zeros. Any comparison may be one with zero once WebKit has inlined it.
fn as_arithmetic(test: &Instr) -> Option<Vec<Instr>> {
    let (unary, binary) = (|op| Instr::Unop(Unop { op }), |op| Instr::Binop(Binop { op }));
    let six = Instr::Const(Const { value: Value::I32(6) });
    let is_zero = vec![unary(UnaryOp::I64Clz), unary(UnaryOp::I32WrapI64), six, binary(BinaryOp::I32ShrU)];
    let difference = vec![binary(BinaryOp::I64Xor)];
    match test {
        Instr::Unop(Unop { op: UnaryOp::I64Eqz }) => Some(is_zero),
        Instr::Binop(Binop { op: BinaryOp::I64Eq }) => Some([difference, is_zero].concat()),
        Instr::Binop(Binop { op: BinaryOp::I64Ne }) => {
            Some([difference, is_zero, vec![unary(UnaryOp::I32Eqz)]].concat())
        }
        _ => None,
    }
}

/// Whether `code` spends the truth value on the stack on a branch, which WebKit compiles rightly.
fn only_branches(code: &[(Instr, InstrLocId)]) -> bool {
    let is_negation = |instruction: &&Instr| matches!(instruction, Instr::Unop(Unop { op: UnaryOp::I32Eqz }));
    let consumer = code.iter().map(|(instruction, _)| instruction).find(|next| !is_negation(next));
    matches!(consumer, Some(Instr::BrIf(_) | Instr::IfElse(_)))
}

#[cfg(test)]
mod tests {
    use walrus::{FunctionBuilder, InstrSeqBuilder, ValType};

    use super::*;

    /// How many 64-bit tests are left in a function that gives each kind to `consume`.
    fn tests_left(consume: impl Fn(&mut InstrSeqBuilder)) -> usize {
        let mut module = Module::default();
        let set = module.locals.add(ValType::I64);
        let mut function = FunctionBuilder::new(&mut module.types, &[ValType::I64], &[]);
        let body = &mut function.func_body();
        consume(body.local_get(set).unop(UnaryOp::I64Eqz));
        consume(body.local_get(set).i64_const(0).binop(BinaryOp::I64Ne));
        consume(body.local_get(set).local_get(set).binop(BinaryOp::I64Eq).unop(UnaryOp::I32Eqz));
        let id = function.finish(vec![set], &mut module.funcs);
        avoid_narrowed_tests(&mut module);
        Module::from_buffer(&module.emit_wasm()).expect("the module is still valid");
        let function = module.funcs.get(id).kind.unwrap_local();
        function
            .block(function.entry_block())
            .iter()
            .filter(|(test, _)| as_arithmetic(test).is_some())
            .count()
    }

    #[test]
    fn only_a_test_that_goes_straight_to_a_branch_is_kept() {
        assert_eq!(tests_left(|body| _ = body.drop()), 0);
        assert_eq!(tests_left(|body| _ = body.if_else(None, |_| {}, |_| {})), 3);
    }
}
