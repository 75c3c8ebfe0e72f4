id: AVS-SCALAR-SSRSWAP-RULES-001
summary: "SSRSWAP: bystanders, routing, aliasing, readiness"
instruction: SSRSWAP
origin: avs fill, with the model's results
run: |
  BSTART.SYS FALL
  hl.ssrset x3, EBARG_BPC_CUR_ACR0
  ssrswap a0, EBARG_BPC_CUR_ACR0, ->a1
  hl.ssrget EBARG_BPC_CUR_ACR0, ->x3
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x72e26b0935b59f39, a1: -91, x3: 0x556443130207b4a8}
  expect: {a1: 0x556443130207b4a8, x3: 0x72e26b0935b59f39}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x995bf8155cea3d3b, GLOBAL_PTR: 0xf428e78a26c1b499}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa68d0451b54204f1, ETEMP_ACR0: 0xa09564e84f927f67, EBARG_TPC_ACR0: 0}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {tpc: 0xe0, x2: 0x6fe293634b2d7587, x3: 0x5a7ad46289992942}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, GLOBAL_PTR
      addi x2, 0, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrswap t#4, GLOBAL_PTR, ->u
      hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x6fe293634b2d7587, t: [24, 25, 26, 0x6fe293634b2d7587], u: [0x5a7ad46289992942, 28, 29, 30]}
  - name: full queues, U to T
    given: {tpc: 0xe0, x2: 0x5baeaf9c65db7791, x3: 0x66a603ca84a9710f}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_TQ0_ACR0
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 0, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrswap u#4, EBARG_TQ0_ACR0, ->t
      hl.ssrget EBARG_TQ0_ACR0, ->x3
    expect: {x3: 0x5baeaf9c65db7791, t: [0x66a603ca84a9710f, 24, 25, 26], u: [28, 29, 30, 0x5baeaf9c65db7791]}
  - name: U to U
    given: {tpc: 0xfc, x2: 0x58bf4eacbf08521e, x3: 0x58af335ef9ce2f3e}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, ETEMP0_ACR0
      addi x2, 0, ->u
      ssrswap u#1, ETEMP0_ACR0, ->u
      hl.ssrget ETEMP0_ACR0, ->x3
    expect: {x3: 0x58bf4eacbf08521e, u: [0x58af335ef9ce2f3e, 0x58bf4eacbf08521e]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x2: 0x40f16f9abbc3aaf0, x3: 0x69d5eb2a092d0c8c}
    run: BSTART.SYS FALL; hl.ssrset x2, ETEMP_ACR0; ssrswap x3, ETEMP_ACR0, ->x3; hl.ssrget ETEMP_ACR0, ->x2
    expect: {x2: 0x69d5eb2a092d0c8c, x3: 0x40f16f9abbc3aaf0}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  cases:
  - name: SrcL finds no t#3
    given: {tpc: 0xe8, x3: 0x51cc48bd4d7ebdad}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_LB_ACR0
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrswap t#3, EBARG_LB_ACR0, ->a0
    expect: {fault: IllegalInstruction, t: [24, 25], u: [28, 29, 30, 31]}
  - name: SrcL finds no u#1
    given: {tpc: 0xf0, x3: 0x4599275d96ec864d}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_TQ0_ACR0
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      ssrswap u#1, EBARG_TQ0_ACR0, ->a0
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
