id: AVS-SCALAR-TLB-IAV-RULES-001
summary: "TLB.IAV: bystanders, every gpr, routing, aliasing, threefold aliasing, nowhere"
instruction: TLB.IAV
origin: avs fill, with the model's results
run: BSTART.SYS FALL; tlb.iav a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4c05840c3fa2}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1e641afb75b5d25a, GLOBAL_PTR: 0x799e1fd59aa391c4}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xce9c61e2b4333f3e, ETEMP_ACR0: 0x556ab7ad0c0485db, EBARG_TPC_ACR0: 0}}
- rule: Any GPR can be its source
  cases:
  - name: each in turn
    given: {sp: 0x4bf32c3ee101, a0: 0x754427078442, a1: 0x74b86c96a843, a2: 0x4fcee6dd51c4, a3: 0x59dae91730c5, a4: 0x64901394d386, a5: 0x516cbd466b07, a6: 0x56a375714848, a7: 0x66eec4719849, ra: 0x6c7a0dd710ca, s0: 0x51fbaecbdb0b, s1: 0x477a12f6a0cc, s2: 0x5f14272a994d, s3: 0x73ff729ac20e, s4: 0x6ab5c77a860f, s5: 0x5acfb246ded0, s6: 0x4506d13c6651, s7: 0x515b38b653d2, s8: 0x773ccc8d0313, x0: 0x5d259077c314, x1: 0x5c80c53ac715, x2: 0x67baac5a4f56, x3: 0x6d7e547dc997}
    run: |
      BSTART.SYS FALL
      tlb.iav zero
      tlb.iav sp
      tlb.iav a0
      tlb.iav a1
      tlb.iav a2
      tlb.iav a3
      tlb.iav a4
      tlb.iav a5
      tlb.iav a6
      tlb.iav a7
      tlb.iav ra
      tlb.iav s0
      tlb.iav s1
      tlb.iav s2
      tlb.iav s3
      tlb.iav s4
      tlb.iav s5
      tlb.iav s6
      tlb.iav s7
      tlb.iav s8
      tlb.iav x0
      tlb.iav x1
      tlb.iav x2
      tlb.iav x3
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x3: 0x4edbdef8a3a1}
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
      tlb.iav t#4
    expect: {t: [24, 25, 26, 0x4edbdef8a3a2], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    given: {x3: 0x5afa0bb11f78}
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
      tlb.iav u#4
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x5afa0bb11f79]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART.SYS FALL; tlb.iav zero
