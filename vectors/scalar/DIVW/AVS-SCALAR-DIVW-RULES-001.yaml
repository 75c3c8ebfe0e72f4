id: AVS-SCALAR-DIVW-RULES-001
summary: "DIVW: bystanders, aliasing, nowhere"
instruction: DIVW
origin: avs fill, with the model's results
run: divw a0, a1, ->a2
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x77efa9c71a2f7ce4, a1: 0x6848, a2: -91}
  expect: {a2: 0x4048}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x68cdaf0e9c6a10a7, GLOBAL_PTR: 0xd34764f1f73f06a7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd33e9e9465c410a0, ETEMP_ACR0: 0xf42816226889c0c2, EBARG_TPC_ACR0: 0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x4fd8, x3: 0xceaa114391923079}
    run: divw x3, a0, ->x3
    expect: {x3: 0xfffffffffffe9df0}
  - name: RegDst is SrcR
    given: {a0: 0xa2f047c6f5abbcb0, x3: 0x5d2f}
    run: divw a0, x3, ->x3
    expect: {x3: 0xffffffffffffe3a0}
  - name: one register in every source
    given: {a0: -91, x3: 0xadf5d44db809e6ca}
    run: divw x3, x3, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x7e8d, a1: -91}
    run: divw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xa753b74311a79d2e, a1: -91}
    run: divw a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x15ce7fc133d61d1d, a1: 0x5688}
    run: divw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xb52f8a130b73fa32, a1: 0x73c9, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      divw a0, a1, ->discard25
      divw a0, a1, ->discard24
      divw a0, a1, ->discard28
      divw a0, a1, ->discard26
      divw a0, a1, ->discard29
      divw a0, a1, ->discard27
    expect: {}
