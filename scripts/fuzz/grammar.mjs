// Random expressions over the truth table's prelude. In a form, <type> is another expression of that type, and
// <type k:string v:number> one in which the loop variables k and v are bound. Forms are split at " ; ".
const forms = (text) => text.trim().split(/ ; |\n\s*/);

const LEAVES = {
  string: forms(`"a" ; "b" ; "" ; "1" ; "a,b" ; "arn:x" ; local.pobj.name ; local.ustr ; local.id
    "arn:\${local.ustr}" ; module.partial.strict ; terraform_data.str.input`),
  number: forms('0 ; 1 ; 2 ; 3 ; local.unum'),
  bool: forms('true ; false ; var.yes ; var.no ; local.ubool'),
  list: forms(`[] ; ["a"] ; ["b", "a", "b"] ; var.names ; local.ptuple ; local.plist ; local.ulist ; local.utuple
    terraform_data.counted[*].id ; terraform_data.none[*].id ; module.partial.list ; module.counted[*].str`),
  set: forms('toset([]) ; toset(["a", "b"]) ; toset(var.names) ; local.pset ; local.uset ; module.shaped.set'),
  map: forms(`{} ; { a = "1" } ; tomap({ a = "x", c = "y" }) ; local.pmap ; local.pobj ; local.umap ; local.uobj
    module.partial.map ; module.partial.mapany`),
  records: forms(`[] ; local.pobjs ; [{ name = "r", id = "i" }] ; values(module.partial.objs) ; module.partial.objset
    [local.pobj]`),
};

/** Forms that give any type, which they call T. */
const GENERIC = forms(`(<bool> ? <T> : <T>) ; (<bool> ? <T> : <T>) ; (<bool> ? <T> : null) ; try(<T>, <T>)
  [<T>, <T>][<bool> ? 0 : 1] ; { x = <T>, y = <any> }.x ; lookup({ x = <T> }, <string>, <T>) ; coalesce(<T>, <T>)
  one([<T>]) ; element([<T>, <T>], <number>)`);

const BRANCHES = {
  string: forms(`"x-\${<string>}" ; "\${<string>}\${<number>}" ; "%{ if <bool> }a%{ else }\${<string>}%{ endif }"
    "%{ for v in <list> }\${<string v:string>}%{ endfor }" ; lower(<string>) ; trimprefix(<string>, <string>)
    replace(<string>, "a", <string>) ; substr(<string>, 0, <number>) ; format("%s-%s", <string>, <string>)
    format("ab%d", <number>) ; join(",", <list>) ; jsonencode(<any>) ; tostring(<string>) ; tostring(<number>)
    <list>[<number>] ; <map>[<string>] ; <map>["a"] ; element(<list>, <number>) ; lookup(<map>, <string>, <string>)
    lookup(<map>, "a", null) ; one(<list>) ; one(<set>) ; md5(<string>) ; trimspace(<string>) ; <records>[0].name`),
  number: forms(`length(<list>) ; length(<set>) ; length(<map>) ; length(<string>) ; length(<records>)
    (<number> + <number>) ; (<number> * <number>) ; (<number> - <number>) ; min(<number>, <number>)
    max(<number>, <number>) ; signum(<number>) ; index(<list>, <string>) ; sum([<number>, <number>])`),
  bool: forms(`(<string> == <string>) ; (<string> != "") ; (<any> != null) ; (<any> == null) ; (<list> == <list>)
    (<map> == <map>) ; (<set> == <set>) ; (<number> > <number>) ; (<number> >= <number>) ; (<number> == <number>)
    (<number> > 0) ; (<bool> && <bool>) ; (<bool> || <bool>) ; !<bool> ; can(<any>) ; contains(<list>, <string>)
    contains(<set>, <string>) ; alltrue([<bool>, <bool>]) ; anytrue([for v in <list> : <bool v:string>])
    startswith(<string>, <string>) ; endswith(<string>, <string>) ; strcontains(<string>, <string>)
    can(regex("^a", <string>))`),
  list: forms(`[<string>] ; [<string>, <string>] ; tolist(<list>) ; tolist(<set>) ; concat(<list>, <list>)
    flatten([<list>, <list>]) ; flatten([<set>, <string>]) ; compact(<list>) ; distinct(<list>) ; sort(<list>)
    sort(<set>) ; reverse(<list>) ; slice(<list>, 0, <number>) ; keys(<map>) ; values(<map>) ; split(",", <string>)
    coalescelist(<list>, <list>) ; formatlist("%s-%s", <list>, <string>) ; <string>[*] ; <records>[*].name
    <records>[*].id ; [for v in <list> : <string v:string>] ; [for v in <set> : v if <bool v:string>]
    [for k, v in <map> : <string k:string v:string> if <bool k:string v:string>] ; concat([<list>, <list>]...)
    [for p in setproduct(<list>, <list>) : p[0]] ; flatten(chunklist(<list>, 1)) ; [for i in range(<number>) : "n\${i}"]`),
  set: forms(`toset(<list>) ; toset(<list>) ; toset(<set>) ; setunion(<set>, <list>) ; setsubtract(<set>, <list>)
    setintersection(<set>, <set>)`),
  map: forms(`{ a = <string>, c = <string> } ; { (<string>) = <string> } ; tomap(<map>) ; merge(<map>, <map>)
    merge(<map>, <map>) ; merge([for v in <list> : <map v:string>]...) ; zipmap(<list>, <list>)
    { for k, v in <map> : k => <string k:string v:string> if <bool k:string v:string> }
    { for i, v in <list> : i => v } ; { for v in <set> : <string v:string> => v }
    { for r in <records> : r.name => r.id } ; { for k, g in { for v in <list> : <string v:string> => v... } : k => g[0] }`),
  records: forms(`[for v in <list> : { name = <string v:string>, id = v }] ; concat(<records>, <records>)
    flatten([for k, v in <map> : [{ name = k, id = v }]]) ; tolist(<records>) ; toset(<records>) ; distinct(<records>)
    [for r in <records> : merge(r, { id = <string> }) if <bool>]`),
};

/** F is `for_each` and C is `count`. Keys and counts are all that a plan shows, so values are turned into them. */
const ROWS = forms(`F <map> ; F <map> ; F <set> ; F toset(<list>) ; F { for i, v in <list> : i => v }
  F { for i, r in <records>[*] : "\${i}\${r.name}" => r } ; F toset([<string>]) ; F toset([jsonencode(<any>)])
  C <bool> ? 1 : 0 ; C <bool> ? 1 : 0 ; C <number>`);
const TYPES = Object.keys(LEAVES);

/** `random` gives numbers from 0 up to 1. */
export function randomRow(random, depth) {
  const pick = (choices) => choices[Math.floor(random() * choices.length)];

  function expression(wanted, left, variables) {
    const type = wanted === 'any' ? pick(TYPES) : wanted;
    const bound = variables.filter((variable) => variable.endsWith(`:${type}`));
    if (bound.length > 0 && random() < 0.4) return pick(bound).split(':')[0];
    if (random() < 0.01) return 'local.udyn';
    if (left === 0 || (left < depth && random() < 0.3)) return pick(LEAVES[type]);
    const form = random() < 0.25 ? pick(GENERIC).replaceAll('<T>', `<${type}>`) : pick(BRANCHES[type]);
    return fill(form, left - 1, variables);
  }

  function fill(form, left, variables) {
    return form.replace(/<([a-z]+)((?: \w:[a-z]+)*)>/g, (_, type, bindings) =>
      expression(type, left, [...variables, ...bindings.split(' ').filter(Boolean)]),
    );
  }

  const row = fill(pick(ROWS), depth, []);
  return { meta: row.startsWith('F') ? 'for_each' : 'count', expr: row.slice(2) };
}
