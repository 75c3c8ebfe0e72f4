id: AVS-SCALAR-REM-RULES-001
summary: "REM: bystanders, aliasing, nowhere"
instruction: REM
origin: avs fill, with the model's results
run: rem a0, a1, ->a2
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xe38a71ad6d041f5b, a1: 0x5995, a2: -91}
  expect: {a2: 0xffffffffffffef78}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa62138f2f28237da, GLOBAL_PTR: 0x9d0093a3519b4d09}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x760ce743dec828b6, ETEMP_ACR0: 0xf9f973506208337, EBARG_TPC_ACR0: 0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x40e7, x3: 0xcadc335930c08ecb}
    run: rem x3, a0, ->x3
    expect: {x3: 0xffffffffffffc7e4}
  - name: RegDst is SrcR
    given: {a0: 0xa91b3c21006453ba, x3: 0x78e2}
    run: rem a0, x3, ->x3
    expect: {x3: 0xffffffffffffca68}
  - name: one register in every source
    given: {a0: -91, x3: 0xb38c82184a3d7357}
    run: rem x3, x3, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x4fac, a1: -91}
    run: rem zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xdb8ea0ce44ac093e, a1: -91}
    run: rem a0, zero, ->a1
    expect: {a1: 0xdb8ea0ce44ac093e}
  - name: RegDst is zero
    given: {a0: 0x7e82734134580dcc, a1: 0x477b}
    run: rem a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x20c5c7f14efc9566, a1: 0x4695, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      rem a0, a1, ->discard28
      rem a0, a1, ->discard26
      rem a0, a1, ->discard24
      rem a0, a1, ->discard25
      rem a0, a1, ->discard29
      rem a0, a1, ->discard27
    expect: {}
