id: AVS-SCALAR-TLB-IV-RULES-001
summary: "TLB.IV: bystanders, every gpr, routing, aliasing, threefold aliasing, nowhere"
instruction: TLB.IV
origin: avs fill, with the model's results
run: BSTART.SYS FALL; tlb.iv a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7ba814cc9b39}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7cd3f484eabf1340, GLOBAL_PTR: 0x86b3c47dd5e59897}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x94ab08304813136b, ETEMP_ACR0: 0xdb2eae8c93fe3773, EBARG_TPC_ACR0: 0}}
- rule: Any GPR can be its source
  cases:
  - name: each in turn
    given: {sp: 0x7b01f86a4501, a0: 0x657c7fda4ac2, a1: 0x78a2965597c3, a2: 0x518c47f564c4, a3: 0x5cec66f4af85, a4: 0x6922d43bbb06, a5: 0x65d825329207, a6: 0x524088760e08, a7: 0x754cbdc98489, ra: 0x6ee7dfcf188a, s0: 0x653481e11c8b, s1: 0x4808d6837bcc, s2: 0x5d5107b4894d, s3: 0x44af78ce77ce, s4: 0x589a3b38f54f, s5: 0x4589b8aa1b50, s6: 0x4a9c22140711, s7: 0x752e2fde7692, s8: 0x5b02bb99f413, x0: 0x624fe13fa594, x1: 0x7b65f73b7a55, x2: 0x6873c044b956, x3: 0x6f621c8a68d7}
    run: |
      BSTART.SYS FALL
      tlb.iv zero
      tlb.iv sp
      tlb.iv a0
      tlb.iv a1
      tlb.iv a2
      tlb.iv a3
      tlb.iv a4
      tlb.iv a5
      tlb.iv a6
      tlb.iv a7
      tlb.iv ra
      tlb.iv s0
      tlb.iv s1
      tlb.iv s2
      tlb.iv s3
      tlb.iv s4
      tlb.iv s5
      tlb.iv s6
      tlb.iv s7
      tlb.iv s8
      tlb.iv x0
      tlb.iv x1
      tlb.iv x2
      tlb.iv x3
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x3: 0x65a249ac0071}
    run: |
      BSTART.SYS FALL
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      tlb.iv t#4
    expect: {t: [24, 25, 26, 0x65a249ac0072], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    given: {x3: 0x7b47032a6341}
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x3, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      tlb.iv u#4
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x7b47032a6342]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART.SYS FALL; tlb.iv zero
