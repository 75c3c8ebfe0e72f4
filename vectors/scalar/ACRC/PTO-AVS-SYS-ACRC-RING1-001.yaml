id: PTO-AVS-SYS-ACRC-RING1-001
summary: "ACRC: requests of ring 1"
instruction: ACRC
origin: avs fill, with the model's results
rule: Ring 1 may send types 0 and 2 to ring 0, and cannot serve itself
breaks: no-service-request
expect: {fault: ServiceRequest, ring: 0}
cases:
- name: type 0 from ring 1
  given: {ring: 1, flags: invalid divide-by-zero overflow underflow}
  run: BSTART.SYS FALL; acrc 0
- name: type 0 with vectors
  given: {a0: 0xae4, a1: 0xa9a, a2: 1}
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 0
  expect: {fault: ServiceRequest, tpc: 0xae4}
- name: type 2 from ring 1
  given: {ring: 1, flags: overflow underflow inexact}
  run: BSTART.SYS FALL; acrc 2
- name: type 2 with vectors
  given: {a0: 0xb34, a1: 0xaf8, a2: 1}
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 2
  expect: {fault: ServiceRequest, tpc: 0xb34}
- name: type 1 from ring 1
  breaks: request-goes-inward
  given: {ring: 1, flags: invalid divide-by-zero inexact}
  run: BSTART.SYS FALL; acrc 1
  expect: {fault: IllegalInstruction}
- name: type 1 with vectors
  breaks: request-goes-inward
  given: {a0: 0xb8a, a1: 0xbda, a2: 1}
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 1
  expect: {fault: IllegalInstruction, tpc: 0xbda, ring: 1}
