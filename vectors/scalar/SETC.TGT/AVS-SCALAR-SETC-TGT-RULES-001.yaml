id: AVS-SCALAR-SETC-TGT-RULES-001
summary: "SETC.TGT: bystanders, routing, aliasing, nowhere, readiness"
instruction: SETC.TGT
origin: avs fill, with the model's results
run: BSTART DIRECT, 8; setc.tgt a0; BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xb2a}
  expect: {tpc: 0xb2a}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x184d050874b8d4b1, GLOBAL_PTR: 0xce9b2ccae10ddbce}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8fe4f60d40b1b3a4, ETEMP_ACR0: 0xc87a3c3f5435db24, EBARG_TPC_ACR0: 0}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART DIRECT, 8
      addi zero, 0xa08, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.tgt t#4
      BSTOP
    expect: {tpc: 0xa08, t: [24, 25, 26, 0xa08], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    run: |
      BSTART DIRECT, 8
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 0xb5e, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.tgt u#4
      BSTOP
    expect: {tpc: 0xb5e, t: [24, 25, 26, 27], u: [28, 29, 30, 0xb5e]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART DIRECT, 8; setc.tgt zero; BSTOP
    expect: {tpc: 0x0}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL finds no t#2
    given: {tpc: 0xec}
    run: |
      BSTART DIRECT, 8
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.tgt t#2
    expect: {fault: IllegalInstruction, t: [24], u: [28, 29, 30, 31]}
  - name: SrcL finds no u#3
    given: {tpc: 0xe8}
    run: |
      BSTART DIRECT, 8
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.tgt u#3
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27], u: [28, 29]}
