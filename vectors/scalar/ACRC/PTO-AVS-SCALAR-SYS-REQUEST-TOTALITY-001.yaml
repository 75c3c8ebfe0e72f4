id: PTO-AVS-SCALAR-SYS-REQUEST-TOTALITY-001
summary: "ACRC: requests, requests of ring 1, unassigned requests"
instruction: ACRC
origin: avs fill, with the model's results
run: BSTART.SYS FALL; acrc 0
expect: {fault: ServiceRequest, ring: 0}
cases:
- rule: From ring 2 up, type 1 goes to ring 1, and types 0 and 2 to ring 0
  breaks: no-service-request
  given: {ring: 2}
  cases:
  - name: type 0 from ring 2
    given: {flags: overflow underflow inexact}
  - name: type 1 from ring 2
    given: {flags: divide-by-zero overflow underflow}
    run: BSTART.SYS FALL; acrc 1
    expect: {fault: ServiceRequest, ring: 1}
  - name: type 2 from ring 2
    given: {flags: invalid divide-by-zero overflow underflow}
    run: BSTART.SYS FALL; acrc 2
- rule: Ring 1 may send types 0 and 2 to ring 0, and cannot serve itself
  breaks: no-service-request
  cases:
  - name: type 0 from ring 1
    given: {ring: 1, flags: invalid overflow inexact}
  - name: type 2 with vectors
    given: {a0: 0xa28, a1: 0xa94, a2: 1}
    run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 2
    expect: {fault: ServiceRequest, tpc: 0xa28}
- rule: Types 3 to 15 are illegal in every ring
  breaks: request-assigned
  given: {ring: 2}
  expect: {fault: IllegalInstruction, ring: 1}
  cases:
  - name: type 3 from ring 2
    run: BSTART.SYS FALL; acrc 3
  - name: type 11 from ring 2
    run: BSTART.SYS FALL; acrc 11
