id: AVS-SCALAR-DC-CVA-RULES-001
summary: "DC.CVA: bystanders, every gpr, routing, aliasing, threefold aliasing, nowhere"
instruction: DC.CVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.cva a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xbba}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc8a57f7251399348, GLOBAL_PTR: 0x480988aca0fc31d5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xaa0e390ac78cd42b, ETEMP_ACR0: 0x885d714e9d88d7cc, EBARG_TPC_ACR0: 0}}
- rule: Any GPR can be its source
  cases:
  - name: each in turn
    given: {sp: 0xac1, a0: 0xa02, a1: 0xb83, a2: 0xbc4, a3: 0xb45, a4: 0xbc6, a5: 0xa47, a6: 0xb08, a7: 0xb49, ra: 0xaca, s0: 0xacb, s1: 0xb8c, s2: 0xacd, s3: 0xb8e, s4: 0xa0f, s5: 0xb90, s6: 0xb91, s7: 0xad2, s8: 0xa93, x0: 0xb14, x1: 0xb55, x2: 0xb96, x3: 0xa17}
    run: |
      BSTART.SYS FALL
      dc.cva zero
      dc.cva sp
      dc.cva a0
      dc.cva a1
      dc.cva a2
      dc.cva a3
      dc.cva a4
      dc.cva a5
      dc.cva a6
      dc.cva a7
      dc.cva ra
      dc.cva s0
      dc.cva s1
      dc.cva s2
      dc.cva s3
      dc.cva s4
      dc.cva s5
      dc.cva s6
      dc.cva s7
      dc.cva s8
      dc.cva x0
      dc.cva x1
      dc.cva x2
      dc.cva x3
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART.SYS FALL
      addi zero, 0xa3a, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      dc.cva t#4
    expect: {t: [24, 25, 26, 0xa3a], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 0xa9e, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      dc.cva u#4
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xa9e]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART.SYS FALL; dc.cva zero
