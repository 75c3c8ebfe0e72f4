id: PTO-AVS-SYS-ACRC-RING1-001
summary: The requests that ring 1 may make
instruction: ACRC
origin: avs fill, with the model's results
cases:
- rule: Ring 1 may send types 0 and 2 to ring 0
  breaks: no-service-request
  cases:
  - name: type 0 from ring 1
    given: {core_state: 0x1800000001}
    run: BSTART.SYS FALL; acrc 0
    expect: {fault: ServiceRequest, core_state: 0x1800000000}
  - name: type 0 with vectors
    given: {a0: 0xa84, a1: 0xaf6, a2: 1}
    run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 0
    expect: {fault: ServiceRequest, tpc: 0xa84}
  - name: type 2 from ring 1
    given: {core_state: 0xd00000001}
    run: BSTART.SYS FALL; acrc 2
    expect: {fault: ServiceRequest, core_state: 0xd00000000}
  - name: type 2 with vectors
    given: {a0: 0xbcc, a1: 0xa42, a2: 1}
    run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 2
    expect: {fault: ServiceRequest, tpc: 0xbcc}
- rule: Ring 1 cannot serve itself
  breaks: request-goes-inward
  cases:
  - name: type 1 from ring 1
    given: {core_state: 0x1300000001}
    run: BSTART.SYS FALL; acrc 1
    expect: {fault: IllegalInstruction}
  - name: type 1 with vectors
    given: {a0: 0xa5c, a1: 0xb7c, a2: 1}
    run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acrc 1
    expect: {fault: IllegalInstruction, tpc: 0xb7c, core_state: 1}
