id: AVS-SCALAR-HL-SSRSET-RULES-001
summary: "HL.SSRSET: bystanders, reset values, routing, aliasing, nowhere, readiness"
instruction: HL.SSRSET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; hl.ssrset a0, EBARG_LB_ACR11; hl.ssrget EBARG_LB_ACR11, ->x3
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7c58656e97155c37, x3: 0x63ad4e253e3e582a}
  expect: {x3: 0x7c58656e97155c37}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4b111cc83c74c0cc, GLOBAL_PTR: 0x581bca10d68dbf18}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa68370a48d50928a, ETEMP_ACR0: 0xe2e43c0a1e9194e2, EBARG_TPC_ACR0: 0}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x2: 0x592f210bad1d560e, x3: 0x5825fc8dbc9edaff}
    run: |
      BSTART.SYS FALL
      addi x2, 0, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      hl.ssrset t#4, EBARG_UQ3_ACR5
      hl.ssrget EBARG_UQ3_ACR5, ->x3
    expect: {x3: 0x592f210bad1d560e, t: [24, 25, 26, 0x592f210bad1d560e], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    given: {x2: 0x490f2db410902afe, x3: 0x798c1e66410af0f3}
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 0, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      hl.ssrset u#4, EBARG_UQ3_ACR14
      hl.ssrget EBARG_UQ3_ACR14, ->x3
    expect: {x3: 0x490f2db410902afe, t: [24, 25, 26, 27], u: [28, 29, 30, 0x490f2db410902afe]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {x3: 0x6f4103fac41e0d86}
    run: BSTART.SYS FALL; hl.ssrset zero, EBARG_UQ2_ACR12; hl.ssrget EBARG_UQ2_ACR12, ->x3
    expect: {x3: 0}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL finds no t#1
    given: {tpc: 0xf0, x3: 0x77fc9e9f7a4b7d86}
    run: |
      BSTART.SYS FALL
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      hl.ssrset t#1, ECSTATE_ACR3
    expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  - name: SrcL finds no u#4
    given: {tpc: 0xe4, x3: 0x7a5a0ba8dc39235e}
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      hl.ssrset u#4, EVBASE_ACR11
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27], u: [28, 29, 30]}
