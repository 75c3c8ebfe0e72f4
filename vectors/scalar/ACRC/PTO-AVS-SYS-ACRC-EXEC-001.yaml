id: PTO-AVS-SYS-ACRC-EXEC-001
summary: "ACRC: requests"
instruction: ACRC
origin: avs fill, with the model's results
rule: From ring 2 up, type 1 goes to ring 1, and types 0 and 2 to ring 0
breaks: no-service-request
run: BSTART.SYS FALL; acrc 0
expect: {fault: ServiceRequest, ring: 0}
cases:
- name: type 0 from ring 2
  given: {ring: 2, flags: divide-by-zero overflow}
- name: type 0 from ring 3
  given: {ring: 3, flags: invalid divide-by-zero underflow}
- name: type 0 from ring 4
  given: {ring: 4, flags: invalid divide-by-zero}
- name: type 0 from ring 8
  given: {ring: 8, flags: divide-by-zero overflow}
- name: type 0 from ring 15
  given: {ring: 15, flags: overflow inexact}
- name: type 0 with vectors
  given: {a0: 0xbb8, a1: 0xaf8, a2: 2}
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 0
  expect: {fault: ServiceRequest, tpc: 0xbb8}
- name: type 1 from ring 2
  given: {ring: 2, flags: invalid divide-by-zero}
  run: BSTART.SYS FALL; acrc 1
  expect: {fault: ServiceRequest, ring: 1}
- name: type 1 from ring 3
  given: {ring: 3, flags: invalid underflow}
  run: BSTART.SYS FALL; acrc 1
  expect: {fault: ServiceRequest, ring: 1}
- name: type 1 from ring 4
  given: {ring: 4, flags: invalid}
  run: BSTART.SYS FALL; acrc 1
  expect: {fault: ServiceRequest, ring: 1}
- name: type 1 from ring 8
  given: {ring: 8, flags: inexact}
  run: BSTART.SYS FALL; acrc 1
  expect: {fault: ServiceRequest, ring: 1}
- name: type 1 from ring 15
  given: {ring: 15, flags: underflow}
  run: BSTART.SYS FALL; acrc 1
  expect: {fault: ServiceRequest, ring: 1}
- name: type 1 with vectors
  given: {a0: 0xad0, a1: 0xb8a, a2: 2}
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 1
  expect: {fault: ServiceRequest, tpc: 0xb8a, ring: 1}
- name: type 2 from ring 2
  given: {ring: 2, flags: invalid overflow}
  run: BSTART.SYS FALL; acrc 2
- name: type 2 from ring 3
  given: {ring: 3, flags: divide-by-zero underflow}
  run: BSTART.SYS FALL; acrc 2
- name: type 2 from ring 4
  given: {ring: 4, flags: divide-by-zero underflow inexact}
  run: BSTART.SYS FALL; acrc 2
- name: type 2 from ring 8
  given: {ring: 8, flags: invalid divide-by-zero overflow inexact}
  run: BSTART.SYS FALL; acrc 2
- name: type 2 from ring 15
  given: {ring: 15, flags: invalid divide-by-zero overflow underflow}
  run: BSTART.SYS FALL; acrc 2
- name: type 2 with vectors
  given: {a0: 0xac4, a1: 0xaca, a2: 2}
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 2
  expect: {fault: ServiceRequest, tpc: 0xac4}
