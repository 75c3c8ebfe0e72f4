id: AVS-SCALAR-BSE-RULES-001
summary: "BSE: bystanders, every gpr, routing, aliasing, threefold aliasing, nowhere"
instruction: BSE
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bse a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xb12}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x548147fe66445f40, GLOBAL_PTR: 0x3b3258cb3f4948b8}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x47069c04b8a904a1, ETEMP_ACR0: 0xc818319231a359c8, EBARG_TPC_ACR0: 0}}
- rule: Any GPR can be its source
  cases:
  - name: each in turn
    given: {sp: 0xa81, a0: 0xa02, a1: 0xb03, a2: 0xb04, a3: 0xb45, a4: 0xb86, a5: 0xa87, a6: 0xa48, a7: 0xa89, ra: 0xb4a, s0: 0xa0b, s1: 0xa4c, s2: 0xb4d, s3: 0xb4e, s4: 0xb8f, s5: 0xb90, s6: 0xa91, s7: 0xa52, s8: 0xa13, x0: 0xa94, x1: 0xbd5, x2: 0xa56, x3: 0xb57}
    run: |
      BSTART.SYS FALL
      bse zero
      bse sp
      bse a0
      bse a1
      bse a2
      bse a3
      bse a4
      bse a5
      bse a6
      bse a7
      bse ra
      bse s0
      bse s1
      bse s2
      bse s3
      bse s4
      bse s5
      bse s6
      bse s7
      bse s8
      bse x0
      bse x1
      bse x2
      bse x3
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART.SYS FALL
      addi zero, 0xafa, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      bse t#4
    expect: {t: [24, 25, 26, 0xafa], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 0xba0, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      bse u#4
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xba0]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART.SYS FALL; bse zero
