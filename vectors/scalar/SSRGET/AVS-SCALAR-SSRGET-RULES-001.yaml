id: AVS-SCALAR-SSRGET-RULES-001
summary: "SSRGET: bystanders, routing, aliasing"
instruction: SSRGET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; hl.ssrset x3, EVBASE_ACR0; ssrget EVBASE_ACR0, ->a0
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: -91, x3: 0x6b951b81ba10a8dd}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {a0: 0x6b951b81ba10a8dd}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5070bdd5c555f009, GLOBAL_PTR: 0x6e9928336f91715}}
    expect: {a0: 0x6b951b81ba10a8dd}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x36479ef3806166c, ETEMP_ACR0: 0x553d71a8084f0579, EBARG_TPC_ACR0: 0}}
    expect: {a0: 0x6b951b81ba10a8dd, system_registers: {EVBASE_ACR0: 0x6b951b81ba10a8dd}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x3: 0x7a266c511b65f47f}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EVBASE_ACR0
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrget EVBASE_ACR0, ->u
    expect: {t: [24, 25, 26, 27], u: [0x7a266c511b65f47f, 28, 29, 30]}
  - name: full queues, U to T
    given: {x3: 0x4926e223e2265d82}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, ETEMP_ACR0
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrget ETEMP_ACR0, ->t
    expect: {t: [0x4926e223e2265d82, 24, 25, 26], u: [28, 29, 30, 31]}
