id: AVS-SCALAR-DC-ZVA-RULES-001
summary: "DC.ZVA: bystanders, every gpr, routing, aliasing, threefold aliasing, nowhere"
instruction: DC.ZVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.zva a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa90}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xaf4e4ddec0dd9a2b, GLOBAL_PTR: 0x7223446cd5d2f291}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x81cd6b71ac609ee6, ETEMP_ACR0: 0xb1bdecdf6a0add63, EBARG_TPC_ACR0: 0}}
- rule: Any GPR can be its source
  cases:
  - name: each in turn
    given: {sp: 0xa01, a0: 0xa82, a1: 0xa83, a2: 0xa44, a3: 0xb45, a4: 0xbc6, a5: 0xbc7, a6: 0xbc8, a7: 0xb49, ra: 0xa8a, s0: 0xa4b, s1: 0xa8c, s2: 0xa0d, s3: 0xbce, s4: 0xacf, s5: 0xb10, s6: 0xbd1, s7: 0xa92, s8: 0xbd3, x0: 0xa14, x1: 0xb55, x2: 0xad6, x3: 0xb97}
    run: |
      BSTART.SYS FALL
      dc.zva zero
      dc.zva sp
      dc.zva a0
      dc.zva a1
      dc.zva a2
      dc.zva a3
      dc.zva a4
      dc.zva a5
      dc.zva a6
      dc.zva a7
      dc.zva ra
      dc.zva s0
      dc.zva s1
      dc.zva s2
      dc.zva s3
      dc.zva s4
      dc.zva s5
      dc.zva s6
      dc.zva s7
      dc.zva s8
      dc.zva x0
      dc.zva x1
      dc.zva x2
      dc.zva x3
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART.SYS FALL
      addi zero, 0xb74, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      dc.zva t#4
    expect: {t: [24, 25, 26, 0xb74], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 0xbb0, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      dc.zva u#4
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xbb0]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART.SYS FALL; dc.zva zero
