id: PTO-AVS-SYS-ACRC-RING0-001
summary: "ACRC: requests of ring 0"
instruction: ACRC
origin: avs fill, with the model's results
rule: Ring 0 has no ring to call
breaks: request-goes-inward
expect: {fault: IllegalInstruction}
cases:
- name: type 0 from ring 0
  given: {flags: invalid divide-by-zero overflow}
  run: BSTART.SYS FALL; acrc 0
- name: type 0 with vectors
  given: {a0: 0xa28, a1: 0xbe0}
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 0
  expect: {fault: IllegalInstruction, tpc: 0xa28}
- name: type 1 from ring 0
  given: {flags: invalid divide-by-zero overflow underflow}
  run: BSTART.SYS FALL; acrc 1
- name: type 1 with vectors
  given: {a0: 0xb3a, a1: 0xa3e}
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 1
  expect: {fault: IllegalInstruction, tpc: 0xb3a}
- name: type 2 from ring 0
  given: {flags: inexact}
  run: BSTART.SYS FALL; acrc 2
- name: type 2 with vectors
  given: {a0: 0xa4c, a1: 0xa64}
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 2
  expect: {fault: IllegalInstruction, tpc: 0xa4c}
