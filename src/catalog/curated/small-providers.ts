import type { AttributeFact, CuratedFacts } from '../facts.ts';

const IDENTIFIER = { identifier: true } as const;
/** An `id` that two instances may share: a hash of the content, a time or a constant. */
const SHARED = { identifier: false } as const;
const COMPUTED = { whenUnset: 'computed' } as const;
const UNLISTED = { whenUnset: 'unlisted' } as const;

function defaults(values: Readonly<Record<string, string | number | boolean>>): Record<string, AttributeFact> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, { whenUnset: 'known', planned: JSON.stringify(value) }]),
  );
}

const CHARACTER_CLASSES = {
  ...defaults({ lower: true, upper: true, special: true, min_lower: 0, min_upper: 0, min_special: 0, min_numeric: 0 }),
  // Two names for one setting: each follows the other.
  number: { whenUnset: 'known' },
  numeric: { whenUnset: 'known' },
} as const;
const FILE = { id: SHARED, ...defaults({ file_permission: '0777', directory_permission: '0777' }) };
const CERTIFICATE = defaults({
  early_renewal_hours: 0,
  is_ca_certificate: false,
  ready_for_renewal: false,
  set_subject_key_id: false,
});
/** The provider works these out while planning once the configuration gives the time. */
const TIME_PARTS = {
  id: { ...SHARED, ...UNLISTED },
  year: UNLISTED,
  month: UNLISTED,
  day: UNLISTED,
  hour: UNLISTED,
  minute: UNLISTED,
  second: UNLISTED,
  unix: UNLISTED,
};

export const SMALL_PROVIDER_FACTS: CuratedFacts = {
  terraform_data: { id: { notNull: true }, output: { formula: 'self.input' } },

  'data.null_data_source': {
    outputs: { formula: 'tomap({ for key, value in self.inputs : key => tostring(value) })', requires: ['inputs'] },
    has_computed_default: { formula: '"default"' },
  },

  random_bytes: { base64: IDENTIFIER, hex: IDENTIFIER },
  random_id: { b64_std: IDENTIFIER, b64_url: IDENTIFIER, dec: IDENTIFIER, hex: IDENTIFIER },
  random_integer: { id: SHARED },
  random_password: { id: SHARED, result: IDENTIFIER, bcrypt_hash: IDENTIFIER, ...CHARACTER_CLASSES },
  random_pet: defaults({ length: 2, separator: '-' }),
  random_shuffle: {
    id: SHARED,
    result: { length: 'coalesce(self.result_count, length(self.input))', requires: ['input'] },
  },
  random_string: { result: IDENTIFIER, ...CHARACTER_CLASSES },
  random_uuid: { result: IDENTIFIER },
  random_uuid4: { result: IDENTIFIER },
  random_uuid7: { result: IDENTIFIER },

  local_file: FILE,
  local_sensitive_file: FILE,
  archive_file: { id: SHARED },
  cloudinit_config: { id: SHARED, ...defaults({ base64_encode: true, gzip: true, boundary: 'MIMEBOUNDARY' }) },

  time_offset: { id: SHARED, base_rfc3339: COMPUTED },
  time_rotating: { id: SHARED, rfc3339: COMPUTED, rotation_rfc3339: COMPUTED },
  time_sleep: { id: SHARED },
  time_static: { ...TIME_PARTS, rfc3339: COMPUTED },

  tls_locally_signed_cert: CERTIFICATE,
  tls_private_key: defaults({ ecdsa_curve: 'P224', rsa_bits: 2048 }),
  tls_self_signed_cert: { ...CERTIFICATE, ...defaults({ set_authority_key_id: false }) },
};
