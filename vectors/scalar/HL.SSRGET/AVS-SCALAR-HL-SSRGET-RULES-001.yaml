id: AVS-SCALAR-HL-SSRGET-RULES-001
summary: "HL.SSRGET: bystanders, routing, aliasing"
instruction: HL.SSRGET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR3; hl.ssrget EBARG_UQ3_ACR3, ->a0
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: -91, x3: 0x565f0544372f6979}
  expect: {a0: 0x565f0544372f6979}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa44d52af0c9ed733, GLOBAL_PTR: 0xf88337664c0f9c09}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xed8d88f17aa743e1, ETEMP_ACR0: 0x4d12aa4b42ae847a, EBARG_TPC_ACR0: 0}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x3: 0x4069cc5c022e5018}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_TQ2_ACR6
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      hl.ssrget EBARG_TQ2_ACR6, ->u
    expect: {t: [24, 25, 26, 27], u: [0x4069cc5c022e5018, 28, 29, 30]}
  - name: full queues, U to T
    given: {x3: 0x79c9fa61d0d26f02}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, ECSTATE_ACR14
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      hl.ssrget ECSTATE_ACR14, ->t
    expect: {t: [0x79c9fa61d0d26f02, 24, 25, 26], u: [28, 29, 30, 31]}
