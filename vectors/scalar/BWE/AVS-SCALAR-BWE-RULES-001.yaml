id: AVS-SCALAR-BWE-RULES-001
summary: "BWE: bystanders, every gpr, routing, aliasing, threefold aliasing, nowhere"
instruction: BWE
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bwe a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xb8c}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1edbb8ef936b6157, GLOBAL_PTR: 0x69e2fc616dda91eb}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6a798f7b65173772, ETEMP_ACR0: 0x7c02ee9daeb0423d, EBARG_TPC_ACR0: 0}}
- rule: Any GPR can be its source
  cases:
  - name: each in turn
    given: {sp: 0xac1, a0: 0xa82, a1: 0xb43, a2: 0xac4, a3: 0xa85, a4: 0xa86, a5: 0xb07, a6: 0xb88, a7: 0xa49, ra: 0xb4a, s0: 0xb4b, s1: 0xacc, s2: 0xa4d, s3: 0xbce, s4: 0xb0f, s5: 0xa90, s6: 0xad1, s7: 0xb12, s8: 0xa93, x0: 0xa54, x1: 0xa95, x2: 0xb96, x3: 0xb17}
    run: |
      BSTART.SYS FALL
      bwe zero
      bwe sp
      bwe a0
      bwe a1
      bwe a2
      bwe a3
      bwe a4
      bwe a5
      bwe a6
      bwe a7
      bwe ra
      bwe s0
      bwe s1
      bwe s2
      bwe s3
      bwe s4
      bwe s5
      bwe s6
      bwe s7
      bwe s8
      bwe x0
      bwe x1
      bwe x2
      bwe x3
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART.SYS FALL
      addi zero, 0xadc, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      bwe t#4
    expect: {t: [24, 25, 26, 0xadc], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 0xb7e, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      bwe u#4
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xb7e]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART.SYS FALL; bwe zero
