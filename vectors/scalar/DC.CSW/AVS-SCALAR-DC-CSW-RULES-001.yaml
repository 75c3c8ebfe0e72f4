id: AVS-SCALAR-DC-CSW-RULES-001
summary: "DC.CSW: bystanders, every gpr, routing, aliasing, threefold aliasing, nowhere"
instruction: DC.CSW
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.csw a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa38}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf97ce59c8ad6dcbc, GLOBAL_PTR: 0x6b40439f3e121289}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x948fb638f94f4d99, ETEMP_ACR0: 0xbb6c6bca689cf55e, EBARG_TPC_ACR0: 0}}
- rule: Any GPR can be its source
  cases:
  - name: each in turn
    given: {sp: 0xa41, a0: 0xb42, a1: 0xa03, a2: 0xac4, a3: 0xb85, a4: 0xa06, a5: 0xbc7, a6: 0xbc8, a7: 0xb89, ra: 0xa8a, s0: 0xa0b, s1: 0xa8c, s2: 0xb8d, s3: 0xb8e, s4: 0xa4f, s5: 0xa10, s6: 0xad1, s7: 0xb92, s8: 0xb93, x0: 0xbd4, x1: 0xb15, x2: 0xb96, x3: 0xa17}
    run: |
      BSTART.SYS FALL
      dc.csw zero
      dc.csw sp
      dc.csw a0
      dc.csw a1
      dc.csw a2
      dc.csw a3
      dc.csw a4
      dc.csw a5
      dc.csw a6
      dc.csw a7
      dc.csw ra
      dc.csw s0
      dc.csw s1
      dc.csw s2
      dc.csw s3
      dc.csw s4
      dc.csw s5
      dc.csw s6
      dc.csw s7
      dc.csw s8
      dc.csw x0
      dc.csw x1
      dc.csw x2
      dc.csw x3
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART.SYS FALL
      addi zero, 0xaae, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      dc.csw t#4
    expect: {t: [24, 25, 26, 0xaae], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 0xb5e, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      dc.csw u#4
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xb5e]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART.SYS FALL; dc.csw zero
