// Written by scripts/generate-catalog.mjs. See ../encoding.ts for the format.
export default `
time_offset: ?base_rfc3339 day:n hour:n id minute:n month:n rfc3339 second:n =triggers:Ms unix:n year:n
time_rotating: day:n hour:n id minute:n month:n ?rfc3339 ?rotation_rfc3339 second:n =triggers:Ms unix:n year:n
time_sleep: id =triggers:Ms
time_static: day:n hour:n id minute:n month:n ?rfc3339 second:n =triggers:Ms unix:n year:n
`;
