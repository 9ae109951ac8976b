use std::{any::TypeId, collections::BTreeMap, collections::HashSet};

use ts_rs::{Config, TS, TypeVisitor};

use crate::{AreaRequest, AreaResponse, Error};

/// One TypeScript module that declares every type that requests, responses and errors hold.
///
/// # Panics
///
/// If two different types share a name.
pub fn typescript() -> String {
    let config = Config::new().with_large_int("number");
    let mut types = Declarations { config, seen: HashSet::new(), by_name: BTreeMap::new() };
    types.visit::<AreaRequest>();
    types.visit::<AreaResponse>();
    types.visit::<Error>();
    types.visit::<gusheh_rules::Scoring>();
    types.visit::<crate::online::Declared>();
    types.visit::<crate::players::Declared>();
    types.visit::<crate::hosted::Declared>();
    types.visit::<crate::classes::Declared>();
    types.visit::<crate::explorer::Explored>();
    let declarations: Vec<String> = types.by_name.into_values().collect();
    format!("// Generated from the Rust types by `npm run types`.\n\n{}\n", declarations.join("\n\n"))
}

struct Declarations {
    config: Config,
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        // Primitives and containers have no path, and need no declaration.
        if T::output_path().is_some() {
            let name = T::ident(&self.config);
            let declaration = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
            let earlier = self.by_name.entry(name.clone()).or_insert_with(|| declaration.clone());
            assert!(*earlier == declaration, "two types are named {name}; give one #[ts(rename = \"...\")]");
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}
