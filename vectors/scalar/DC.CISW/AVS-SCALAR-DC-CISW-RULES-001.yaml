id: AVS-SCALAR-DC-CISW-RULES-001
summary: "DC.CISW: bystanders, every gpr, routing, aliasing, threefold aliasing, nowhere"
instruction: DC.CISW
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.cisw a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xb14}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe10ef79268f682d7, GLOBAL_PTR: 0x4f5a54c18272d187}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xba78f366fac2baad, ETEMP_ACR0: 0xcb1c65e6a5aee582, EBARG_TPC_ACR0: 0}}
- rule: Any GPR can be its source
  cases:
  - name: each in turn
    given: {sp: 0xb01, a0: 0xbc2, a1: 0xbc3, a2: 0xac4, a3: 0xa05, a4: 0xb86, a5: 0xb87, a6: 0xa48, a7: 0xb09, ra: 0xa0a, s0: 0xacb, s1: 0xb0c, s2: 0xb0d, s3: 0xbce, s4: 0xb0f, s5: 0xb90, s6: 0xb51, s7: 0xa12, s8: 0xa53, x0: 0xa14, x1: 0xad5, x2: 0xa56, x3: 0xa17}
    run: |
      BSTART.SYS FALL
      dc.cisw zero
      dc.cisw sp
      dc.cisw a0
      dc.cisw a1
      dc.cisw a2
      dc.cisw a3
      dc.cisw a4
      dc.cisw a5
      dc.cisw a6
      dc.cisw a7
      dc.cisw ra
      dc.cisw s0
      dc.cisw s1
      dc.cisw s2
      dc.cisw s3
      dc.cisw s4
      dc.cisw s5
      dc.cisw s6
      dc.cisw s7
      dc.cisw s8
      dc.cisw x0
      dc.cisw x1
      dc.cisw x2
      dc.cisw x3
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART.SYS FALL
      addi zero, 0xbc0, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      dc.cisw t#4
    expect: {t: [24, 25, 26, 0xbc0], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 0xa5e, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      dc.cisw u#4
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xa5e]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART.SYS FALL; dc.cisw zero
