id: PTO-AVS-ARCH-TESTTRAPROUTINGPOLICY-FAULT-001
summary: "PROGRAM: trap causes, ACRC requests"
instruction: PROGRAM
origin: avs fill, with the model's results
run: BSTART.SYS FALL; acrc 0
expect: {fault: ServiceRequest, ring: 0}
cases:
- rule: A trap records its number and cause, its address, the earlier CORE_STATE, and where to resume
  tags: [after-trap]
  given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000001, x3: 0x200, handled_traps: 1}
  cases:
  - name: an illegal instruction in ring 1
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget TRAPNO_ACR1, ->s0
      hl.ssrget TRAPARG0_ACR1, ->s1
      hl.ssrget ECSTATE_ACR1, ->s2
      hl.ssrget EBARG_TPC_ACR1, ->s3
    expect: {tpc: 0x220, s0: 0x4000000000000004, s1: 0x116, s2: 0x1600000001, s3: 0x116}
  - name: a load past memory in ring 1
    tags: [memory-bound]
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      ldi [a2, 0], ->a1
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget TRAPNO_ACR1, ->s0
      hl.ssrget TRAPARG0_ACR1, ->s1
      hl.ssrget ECSTATE_ACR1, ->s2
      hl.ssrget EBARG_TPC_ACR1, ->s3
    expect: {tpc: 0x220, s0: 0x4000000000000023, s1: 0x10000000000, s2: 0x1600000001, s3: 0x116}
  - name: a compressed breakpoint in ring 1
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      c.ebreak 22
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget TRAPNO_ACR1, ->s0
      hl.ssrget TRAPARG0_ACR1, ->s1
      hl.ssrget ECSTATE_ACR1, ->s2
      hl.ssrget EBARG_TPC_ACR1, ->s3
    expect: {tpc: 0x220, s0: 0x4000000016000032, s1: 0x11a, s2: 0x1600000011, s3: 0x11a}
- rule: From ring 2 up, type 1 goes to ring 1, and types 0 and 2 to ring 0
  breaks: no-service-request
  cases:
  - name: ACRC, type 0 from ring 2
    given: {ring: 2, flags: overflow inexact}
  - name: ACRC, type 0 from ring 15
    given: {ring: 15, flags: divide-by-zero}
  - name: ACRC, type 1 from ring 8
    given: {ring: 8, flags: divide-by-zero underflow}
    run: BSTART.SYS FALL; acrc 1
    expect: {fault: ServiceRequest, ring: 1}
  - name: ACRC, type 2 from ring 3
    given: {ring: 3, flags: divide-by-zero overflow}
    run: BSTART.SYS FALL; acrc 2
