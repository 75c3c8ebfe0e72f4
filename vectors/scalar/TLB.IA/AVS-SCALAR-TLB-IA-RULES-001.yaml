id: AVS-SCALAR-TLB-IA-RULES-001
summary: "TLB.IA: bystanders, every gpr, routing, aliasing, threefold aliasing, nowhere"
instruction: TLB.IA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; tlb.ia a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4b4c}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4d196658694d018f, GLOBAL_PTR: 0xcd496155bf25be91}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xea2a4ad763a6dfaa, ETEMP_ACR0: 0x558b9bbad9e84a59, EBARG_TPC_ACR0: 0}}
- rule: Any GPR can be its source
  cases:
  - name: each in turn
    given: {sp: 0x5d81, a0: 0x6902, a1: 0x7e83, a2: 0x4e44, a3: 0x7085, a4: 0x60c6, a5: 0x4707, a6: 0x5888, a7: 0x5589, ra: 0x54ca, s0: 0x7dcb, s1: 0x7a4c, s2: 0x60cd, s3: 0x610e, s4: 0x698f, s5: 0x5990, s6: 0x6e91, s7: 0x5912, s8: 0x5693, x0: 0x65d4, x1: 0x6415, x2: 0x78d6, x3: 0x4c17}
    run: |
      BSTART.SYS FALL
      tlb.ia zero
      tlb.ia sp
      tlb.ia a0
      tlb.ia a1
      tlb.ia a2
      tlb.ia a3
      tlb.ia a4
      tlb.ia a5
      tlb.ia a6
      tlb.ia a7
      tlb.ia ra
      tlb.ia s0
      tlb.ia s1
      tlb.ia s2
      tlb.ia s3
      tlb.ia s4
      tlb.ia s5
      tlb.ia s6
      tlb.ia s7
      tlb.ia s8
      tlb.ia x0
      tlb.ia x1
      tlb.ia x2
      tlb.ia x3
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x3: 0x4ef8}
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
      tlb.ia t#4
    expect: {t: [24, 25, 26, 0x4ef9], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    given: {x3: 0x46ec}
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
      tlb.ia u#4
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x46ed]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART.SYS FALL; tlb.ia zero
