import type { ResourceMode } from '../config/model.ts';
import { decodeType, LEGACY_SDK, lineStart } from './encoding.ts';
import type { AttributeFact } from './facts.ts';
import archive from './generated/archive.ts';
import aws from './generated/aws.ts';
import azurerm from './generated/azurerm.ts';
import cloudinit from './generated/cloudinit.ts';
import external from './generated/external.ts';
import google from './generated/google.ts';
import helm from './generated/helm.ts';
import http from './generated/http.ts';
import kubernetes from './generated/kubernetes.ts';
import local from './generated/local.ts';
import nullProvider from './generated/null.ts';
import random from './generated/random.ts';
import terraform from './generated/terraform.ts';
import time from './generated/time.ts';
import tls from './generated/tls.ts';

type FactsByPath = ReadonlyMap<string, AttributeFact>;

const PROVIDERS = new Map<string, string>(
  Object.entries({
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
    null: nullProvider,
    random,
    terraform,
    time,
    tls,
  }),
);
const decoded = new Map<string, FactsByPath | undefined>();

/** The facts generated from a type's schema, by dotted path; undefined for a type that is not listed. */
export function generatedFacts(mode: ResourceMode, type: string): FactsByPath | undefined {
  const key = `${mode} ${type}`;
  if (!decoded.has(key)) decoded.set(key, decodeType(textFor(type), mode, type));
  return decoded.get(key);
}

export function isListedAsLegacy(type: string): boolean {
  return textFor(type).includes(`${lineStart('managed', type)} ${LEGACY_SDK}`);
}

const textFor = (type: string): string => PROVIDERS.get(type.split('_')[0] ?? '') ?? '';
