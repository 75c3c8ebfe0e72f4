id: AVS-SCALAR-C-SSRGET-RULES-001
summary: "C.SSRGET: bystanders, routing, aliasing, threefold aliasing, nowhere"
instruction: C.SSRGET
origin: avs fill, with the model's results
given: {x3: 0x47fc83ec32e2adec}
run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; c.ssrget THREAD_PTR, ->t
cases:
- rule: What the instruction does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [0x47fc83ec32e2adec, 24, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3a1b38d00dc0b932, GLOBAL_PTR: 0x16360b8dcbc2b686}}
    expect: {t: [0x47fc83ec32e2adec], system_registers: {THREAD_PTR: 0x47fc83ec32e2adec}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x35d9fcbf9d33baf1, ETEMP_ACR0: 0x222ce39e1cd607c3, EBARG_TPC_ACR0: 0}}
    expect: {t: [0x47fc83ec32e2adec]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, GLOBAL_PTR
    addi zero, 27, ->t
    addi zero, 26, ->t
    addi zero, 25, ->t
    addi zero, 24, ->t
    addi zero, 31, ->u
    addi zero, 30, ->u
    addi zero, 29, ->u
    addi zero, 28, ->u
    c.ssrget GLOBAL_PTR, ->t
  cases:
  - name: full queues, T to U
    given: {x3: 0x4e966060b0a1a947}
    expect: {t: [0x4e966060b0a1a947, 24, 25, 26], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    given: {x3: 0x73254450df66e0cf}
    expect: {t: [0x73254450df66e0cf, 24, 25, 26], u: [28, 29, 30, 31]}
