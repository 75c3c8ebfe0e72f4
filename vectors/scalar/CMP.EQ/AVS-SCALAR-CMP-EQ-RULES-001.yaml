id: AVS-SCALAR-CMP-EQ-RULES-001
summary: "CMP.EQ: bystanders, threefold aliasing"
instruction: CMP.EQ
origin: avs fill, with the model's results
run: cmp.eq a0, a1.sw, ->a2
expect: {a2: 1}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x3ca9db0f, a1: 0xe0efde693ca9db0f, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x13bd8e1df4abb025, GLOBAL_PTR: 0x1929872abe419a2}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb2d0db4cf0484574, ETEMP_ACR0: 0xf1516e9796cc2416, EBARG_TPC_ACR0: 0}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0xea284af0e2fa3036}
    run: cmp.eq x3, x3, ->x3
    expect: {x3: 1}
