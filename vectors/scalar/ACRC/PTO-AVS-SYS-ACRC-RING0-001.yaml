id: PTO-AVS-SYS-ACRC-RING0-001
summary: ACRC is illegal in ring 0
instruction: ACRC
origin: avs fill, with the model's results
rule: Ring 0 has no ring to call
breaks: request-goes-inward
cases:
- name: type 0 from ring 0
  given: {flags: invalid overflow}
  run: BSTART.SYS FALL; acrc 0
  expect: {fault: IllegalInstruction}
- name: type 0 with vectors
  given: {a0: 0xaf2, a1: 0xb34}
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 0
  expect: {fault: IllegalInstruction, tpc: 0xaf2}
- name: type 1 from ring 0
  given: {flags: divide-by-zero underflow inexact}
  run: BSTART.SYS FALL; acrc 1
  expect: {fault: IllegalInstruction}
- name: type 1 with vectors
  given: {a0: 0xb16, a1: 0xbee}
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 1
  expect: {fault: IllegalInstruction, tpc: 0xb16}
- name: type 2 from ring 0
  given: {flags: overflow}
  run: BSTART.SYS FALL; acrc 2
  expect: {fault: IllegalInstruction}
- name: type 2 with vectors
  given: {a0: 0xac8, a1: 0xb04}
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 2
  expect: {fault: IllegalInstruction, tpc: 0xac8}
