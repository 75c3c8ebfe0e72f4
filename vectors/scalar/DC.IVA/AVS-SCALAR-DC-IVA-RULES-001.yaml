id: AVS-SCALAR-DC-IVA-RULES-001
summary: "DC.IVA: bystanders, every gpr, routing, aliasing, threefold aliasing, nowhere"
instruction: DC.IVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.iva a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xae4}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdce70cfe0b7f5cdf, GLOBAL_PTR: 0x26e5285358d0e519}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd9c544448b15bdd9, ETEMP_ACR0: 0x226ae58f82217134, EBARG_TPC_ACR0: 0}}
- rule: Any GPR can be its source
  cases:
  - name: each in turn
    given: {sp: 0xbc1, a0: 0xbc2, a1: 0xbc3, a2: 0xa04, a3: 0xb05, a4: 0xa86, a5: 0xbc7, a6: 0xb88, a7: 0xbc9, ra: 0xb4a, s0: 0xacb, s1: 0xb0c, s2: 0xb4d, s3: 0xace, s4: 0xb8f, s5: 0xa10, s6: 0xa51, s7: 0xb12, s8: 0xa53, x0: 0xa94, x1: 0xa95, x2: 0xbd6, x3: 0xbd7}
    run: |
      BSTART.SYS FALL
      dc.iva zero
      dc.iva sp
      dc.iva a0
      dc.iva a1
      dc.iva a2
      dc.iva a3
      dc.iva a4
      dc.iva a5
      dc.iva a6
      dc.iva a7
      dc.iva ra
      dc.iva s0
      dc.iva s1
      dc.iva s2
      dc.iva s3
      dc.iva s4
      dc.iva s5
      dc.iva s6
      dc.iva s7
      dc.iva s8
      dc.iva x0
      dc.iva x1
      dc.iva x2
      dc.iva x3
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART.SYS FALL
      addi zero, 0xb28, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      dc.iva t#4
    expect: {t: [24, 25, 26, 0xb28], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 0xb8e, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      dc.iva u#4
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xb8e]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART.SYS FALL; dc.iva zero
