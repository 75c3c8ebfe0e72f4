id: PTO-AVS-SYS-ACRC-RING1-001
summary: The requests that ring 1 may make
instruction: ACRC
origin: avs fill, with the model's results
cases:
- rule: Ring 1 may send types 0 and 2 to ring 0
  breaks: no-service-request
  cases:
  - name: type 0 from ring 1
    given: {ring: 1, flags: underflow inexact}
    run: BSTART.SYS FALL; acrc 0
    expect: {fault: ServiceRequest, ring: 0}
  - name: type 0 with vectors
    given: {a0: 0xa84, a1: 0xaf6, a2: 1}
    run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 0
    expect: {fault: ServiceRequest, tpc: 0xa84}
  - name: type 2 from ring 1
    given: {ring: 1, flags: invalid overflow underflow}
    run: BSTART.SYS FALL; acrc 2
    expect: {fault: ServiceRequest, ring: 0}
  - name: type 2 with vectors
    given: {a0: 0xbcc, a1: 0xa42, a2: 1}
    run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 2
    expect: {fault: ServiceRequest, tpc: 0xbcc}
- rule: Ring 1 cannot serve itself
  breaks: request-goes-inward
  cases:
  - name: type 1 from ring 1
    given: {ring: 1, flags: invalid divide-by-zero inexact}
    run: BSTART.SYS FALL; acrc 1
    expect: {fault: IllegalInstruction}
  - name: type 1 with vectors
    given: {a0: 0xa5c, a1: 0xb7c, a2: 1}
    run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 1
    expect: {fault: IllegalInstruction, tpc: 0xb7c, ring: 1}
