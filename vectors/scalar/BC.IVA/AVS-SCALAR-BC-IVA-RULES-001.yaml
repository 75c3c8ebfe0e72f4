id: AVS-SCALAR-BC-IVA-RULES-001
summary: "BC.IVA: bystanders, every gpr, routing, aliasing, threefold aliasing, nowhere"
instruction: BC.IVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bc.iva a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xbb0}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcfb0f77539e5627e, GLOBAL_PTR: 0x123a66c9c9dffbda}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9bf42f88f0903ddf, ETEMP_ACR0: 0x1b406139f38ab750, EBARG_TPC_ACR0: 0}}
- rule: Any GPR can be its source
  cases:
  - name: each in turn
    given: {sp: 0xa01, a0: 0xb02, a1: 0xb83, a2: 0xb04, a3: 0xb45, a4: 0xa86, a5: 0xa47, a6: 0xa88, a7: 0xac9, ra: 0xb0a, s0: 0xacb, s1: 0xb0c, s2: 0xacd, s3: 0xa4e, s4: 0xbcf, s5: 0xb90, s6: 0xb51, s7: 0xa92, s8: 0xa13, x0: 0xad4, x1: 0xa15, x2: 0xad6, x3: 0xb97}
    run: |
      BSTART.SYS FALL
      bc.iva zero
      bc.iva sp
      bc.iva a0
      bc.iva a1
      bc.iva a2
      bc.iva a3
      bc.iva a4
      bc.iva a5
      bc.iva a6
      bc.iva a7
      bc.iva ra
      bc.iva s0
      bc.iva s1
      bc.iva s2
      bc.iva s3
      bc.iva s4
      bc.iva s5
      bc.iva s6
      bc.iva s7
      bc.iva s8
      bc.iva x0
      bc.iva x1
      bc.iva x2
      bc.iva x3
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART.SYS FALL
      addi zero, 0xaa8, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      bc.iva t#4
    expect: {t: [24, 25, 26, 0xaa8], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 0xb40, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      bc.iva u#4
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xb40]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART.SYS FALL; bc.iva zero
