id: AVS-SCALAR-DC-CIVA-RULES-001
summary: "DC.CIVA: bystanders, every gpr, routing, aliasing, threefold aliasing, nowhere"
instruction: DC.CIVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.civa a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa36}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdf2884b40198450f, GLOBAL_PTR: 0x24c5d19efcaaca75}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xee2a98c667e65ef9, ETEMP_ACR0: 0x9031cce50f17f76, EBARG_TPC_ACR0: 0}}
- rule: Any GPR can be its source
  cases:
  - name: each in turn
    given: {sp: 0xa01, a0: 0xb82, a1: 0xbc3, a2: 0xa84, a3: 0xa85, a4: 0xa46, a5: 0xac7, a6: 0xb48, a7: 0xb49, ra: 0xb0a, s0: 0xb4b, s1: 0xb4c, s2: 0xa8d, s3: 0xb0e, s4: 0xa0f, s5: 0xad0, s6: 0xad1, s7: 0xa12, s8: 0xa93, x0: 0xa14, x1: 0xa55, x2: 0xa16, x3: 0xa17}
    run: |
      BSTART.SYS FALL
      dc.civa zero
      dc.civa sp
      dc.civa a0
      dc.civa a1
      dc.civa a2
      dc.civa a3
      dc.civa a4
      dc.civa a5
      dc.civa a6
      dc.civa a7
      dc.civa ra
      dc.civa s0
      dc.civa s1
      dc.civa s2
      dc.civa s3
      dc.civa s4
      dc.civa s5
      dc.civa s6
      dc.civa s7
      dc.civa s8
      dc.civa x0
      dc.civa x1
      dc.civa x2
      dc.civa x3
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART.SYS FALL
      addi zero, 0xb84, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      dc.civa t#4
    expect: {t: [24, 25, 26, 0xb84], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 0xb6e, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      dc.civa u#4
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xb6e]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART.SYS FALL; dc.civa zero
