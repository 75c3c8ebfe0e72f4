id: AVS-SCALAR-IC-IVA-RULES-001
summary: "IC.IVA: bystanders, every gpr, routing, aliasing, threefold aliasing, nowhere"
instruction: IC.IVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ic.iva a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xb34}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe555c29ba702e2cd, GLOBAL_PTR: 0xfff4255d5a67375e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xbc14915b3998d7cf, ETEMP_ACR0: 0xc16cffcf1ab1eb91, EBARG_TPC_ACR0: 0}}
- rule: Any GPR can be its source
  cases:
  - name: each in turn
    given: {sp: 0xa01, a0: 0xac2, a1: 0xa03, a2: 0xbc4, a3: 0xbc5, a4: 0xa46, a5: 0xa07, a6: 0xb88, a7: 0xb89, ra: 0xb8a, s0: 0xb0b, s1: 0xacc, s2: 0xa8d, s3: 0xb0e, s4: 0xa8f, s5: 0xbd0, s6: 0xa51, s7: 0xb52, s8: 0xa13, x0: 0xb94, x1: 0xa55, x2: 0xa96, x3: 0xa97}
    run: |
      BSTART.SYS FALL
      ic.iva zero
      ic.iva sp
      ic.iva a0
      ic.iva a1
      ic.iva a2
      ic.iva a3
      ic.iva a4
      ic.iva a5
      ic.iva a6
      ic.iva a7
      ic.iva ra
      ic.iva s0
      ic.iva s1
      ic.iva s2
      ic.iva s3
      ic.iva s4
      ic.iva s5
      ic.iva s6
      ic.iva s7
      ic.iva s8
      ic.iva x0
      ic.iva x1
      ic.iva x2
      ic.iva x3
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART.SYS FALL
      addi zero, 0xb6e, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ic.iva t#4
    expect: {t: [24, 25, 26, 0xb6e], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 0xbbe, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ic.iva u#4
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xbbe]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART.SYS FALL; ic.iva zero
