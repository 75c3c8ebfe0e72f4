id: PTO-AVS-SYS-ACRC-EXEC-001
summary: ACRC calls the ring that serves it
instruction: ACRC
origin: avs fill, with the model's results
rule: From ring 2 up, type 1 goes to ring 1, and types 0 and 2 to ring 0
breaks: no-service-request
run: BSTART.SYS FALL; acrc 0
cases:
- name: type 0 from ring 2
  given: {core_state: 0x900000002}
  expect: {fault: ServiceRequest, core_state: 0x900000000}
- name: type 0 from ring 3
  given: {core_state: 0x1600000003}
  expect: {fault: ServiceRequest, core_state: 0x1600000000}
- name: type 0 from ring 15
  given: {core_state: 0x40000000f}
  expect: {fault: ServiceRequest, core_state: 0x400000000}
- name: type 0 with vectors
  given: {a0: 0xac0, a1: 0xaa0, a2: 2}
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 0
  expect: {fault: ServiceRequest, tpc: 0xac0}
- name: type 1 from ring 2
  given: {core_state: 0x800000002}
  run: BSTART.SYS FALL; acrc 1
  expect: {fault: ServiceRequest, core_state: 0x800000001}
- name: type 1 from ring 3
  given: {core_state: 0xa00000003}
  run: BSTART.SYS FALL; acrc 1
  expect: {fault: ServiceRequest, core_state: 0xa00000001}
- name: type 1 from ring 15
  given: {core_state: 0x120000000f}
  run: BSTART.SYS FALL; acrc 1
  expect: {fault: ServiceRequest, core_state: 0x1200000001}
- name: type 1 with vectors
  given: {a0: 0xac4, a1: 0xab6, a2: 2}
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 1
  expect: {fault: ServiceRequest, tpc: 0xab6, core_state: 1}
- name: type 2 from ring 2
  given: {core_state: 0x1a00000002}
  run: BSTART.SYS FALL; acrc 2
  expect: {fault: ServiceRequest, core_state: 0x1a00000000}
- name: type 2 from ring 3
  given: {core_state: 0x1900000003}
  run: BSTART.SYS FALL; acrc 2
  expect: {fault: ServiceRequest, core_state: 0x1900000000}
- name: type 2 from ring 15
  given: {core_state: 0xe0000000f}
  run: BSTART.SYS FALL; acrc 2
  expect: {fault: ServiceRequest, core_state: 0xe00000000}
- name: type 2 with vectors
  given: {a0: 0xb18, a1: 0xa48, a2: 2}
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 2
  expect: {fault: ServiceRequest, tpc: 0xb18}
