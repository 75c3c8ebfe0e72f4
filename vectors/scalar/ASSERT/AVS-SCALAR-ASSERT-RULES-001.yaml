id: AVS-SCALAR-ASSERT-RULES-001
summary: "ASSERT: bystanders, routing, aliasing, nowhere, readiness"
instruction: ASSERT
origin: avs fill, with the model's results
run: BSTART.SYS FALL; assert a0
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x5016a9bec1a43151}
  expect: {}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x24604bdb38a3760d, GLOBAL_PTR: 0x5dbb085749b50915}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xac52170446035e1e, ETEMP_ACR0: 0x1f5d5802d9242a71, EBARG_TPC_ACR0: 0}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x3: 0x6930372279f91643}
    run: |
      BSTART.SYS FALL
      addi x3, 0, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      assert t#4
    expect: {t: [24, 25, 26, 0x6930372279f91643], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    given: {x3: 0x6c298870838ca180}
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x3, 0, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      assert u#4
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x6c298870838ca180]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL finds no t#3
    given: {tpc: 0xe8}
    run: |
      BSTART.SYS FALL
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      assert t#3
    expect: {fault: IllegalInstruction, t: [24, 25], u: [28, 29, 30, 31]}
  - name: SrcL finds no u#1
    given: {tpc: 0xf0}
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      assert u#1
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
