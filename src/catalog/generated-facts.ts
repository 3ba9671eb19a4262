import type { ResourceMode } from '../config/model.ts';
import { decodeFacts } from './encoding.ts';
import type { AttributeFact } from './facts.ts';
import archive from './generated/archive.json' with { type: 'json' };
import aws from './generated/aws.json' with { type: 'json' };
import azurerm from './generated/azurerm.json' with { type: 'json' };
import cloudinit from './generated/cloudinit.json' with { type: 'json' };
import external from './generated/external.json' with { type: 'json' };
import google from './generated/google.json' with { type: 'json' };
import helm from './generated/helm.json' with { type: 'json' };
import http from './generated/http.json' with { type: 'json' };
import kubernetes from './generated/kubernetes.json' with { type: 'json' };
import local from './generated/local.json' with { type: 'json' };
import nullProvider from './generated/null.json' with { type: 'json' };
import random from './generated/random.json' with { type: 'json' };
import terraform from './generated/terraform.json' with { type: 'json' };
import time from './generated/time.json' with { type: 'json' };
import tls from './generated/tls.json' with { type: 'json' };

type EncodedTypes = Readonly<Record<ResourceMode, Readonly<Record<string, string>>>>;

const PROVIDERS: readonly EncodedTypes[] = [
  archive,
  aws,
  azurerm,
  cloudinit,
  external,
  google,
  helm,
  http,
  kubernetes,
  local,
  nullProvider,
  random,
  terraform,
  time,
  tls,
];
const decoded = new Map<string, ReadonlyMap<string, AttributeFact>>();

/** The facts generated from a type's schema, by dotted path; undefined for a type that is not listed. */
export function generatedFacts(mode: ResourceMode, type: string): ReadonlyMap<string, AttributeFact> | undefined {
  const words = PROVIDERS.find((provider) => Object.hasOwn(provider[mode], type))?.[mode][type];
  if (words === undefined) return undefined;
  const facts = decoded.get(words) ?? decodeFacts(words);
  decoded.set(words, facts);
  return facts;
}
