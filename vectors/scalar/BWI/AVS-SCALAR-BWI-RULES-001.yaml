id: AVS-SCALAR-BWI-RULES-001
summary: "BWI: bystanders, every gpr, routing, aliasing, threefold aliasing, nowhere"
instruction: BWI
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bwi a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xb82}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb9aa13d80ad0cafb, GLOBAL_PTR: 0xd30f905fe6a76c61}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x83eaeb2eebaa9b64, ETEMP_ACR0: 0xafa4b1ac991793cd, EBARG_TPC_ACR0: 0}}
- rule: Any GPR can be its source
  cases:
  - name: each in turn
    given: {sp: 0xbc1, a0: 0xa42, a1: 0xa43, a2: 0xb44, a3: 0xa45, a4: 0xb86, a5: 0xb87, a6: 0xa08, a7: 0xb89, ra: 0xb0a, s0: 0xa0b, s1: 0xb0c, s2: 0xa8d, s3: 0xa8e, s4: 0xb0f, s5: 0xb10, s6: 0xbd1, s7: 0xb52, s8: 0xb93, x0: 0xb54, x1: 0xa95, x2: 0xbd6, x3: 0xbd7}
    run: |
      BSTART.SYS FALL
      bwi zero
      bwi sp
      bwi a0
      bwi a1
      bwi a2
      bwi a3
      bwi a4
      bwi a5
      bwi a6
      bwi a7
      bwi ra
      bwi s0
      bwi s1
      bwi s2
      bwi s3
      bwi s4
      bwi s5
      bwi s6
      bwi s7
      bwi s8
      bwi x0
      bwi x1
      bwi x2
      bwi x3
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART.SYS FALL
      addi zero, 0xa8c, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      bwi t#4
    expect: {t: [24, 25, 26, 0xa8c], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 0xb2a, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      bwi u#4
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xb2a]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART.SYS FALL; bwi zero
