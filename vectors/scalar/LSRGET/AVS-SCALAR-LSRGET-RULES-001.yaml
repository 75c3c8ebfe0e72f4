id: AVS-SCALAR-LSRGET-RULES-001
summary: "LSRGET: bystanders, routing, aliasing"
instruction: LSRGET
origin: avs fill, with the model's results
run: BSTART.FP COND, 0x480; lsrget 0, ->a0
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: -91}
  expect: {a0: 0x100}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x59e49c3148d4c1e5, GLOBAL_PTR: 0x3fca017904169d38}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x795c94f29e759d02, ETEMP_ACR0: 0x4423add8c351fc75, EBARG_TPC_ACR0: 0}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART.FP COND, 0x480
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      lsrget 1, ->u
    expect: {t: [24, 25, 26, 27], u: [0x9e0, 28, 29, 30]}
  - name: full queues, U to T
    run: |
      BSTART.FP COND, 0x480
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      lsrget 2, ->t
    expect: {t: [33, 24, 25, 26], u: [28, 29, 30, 31]}
