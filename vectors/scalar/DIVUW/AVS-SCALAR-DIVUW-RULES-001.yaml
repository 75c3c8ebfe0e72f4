id: AVS-SCALAR-DIVUW-RULES-001
summary: "DIVUW: bystanders, aliasing, nowhere"
instruction: DIVUW
origin: avs fill, with the model's results
run: divuw a0, a1, ->a2
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x752b4e66ee9c20e7, a1: 0x42c8, a2: -91}
  expect: {a2: 0x392b0}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3aa01466b5b95e34, GLOBAL_PTR: 0xfd4ef5ea295a138}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x70494c3b722f0156, ETEMP_ACR0: 0x6eeac1f0a9bacff5, EBARG_TPC_ACR0: 0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x449a, x3: 0xd8fdfbd7c59d09f9}
    run: divuw x3, a0, ->x3
    expect: {x3: 0x2e16e}
  - name: RegDst is SrcR
    given: {a0: 0xa15d3dc80245ab28, x3: 0x61df}
    run: divuw a0, x3, ->x3
    expect: {x3: 0x5f1}
  - name: one register in every source
    given: {a0: -91, x3: 0xd6db127980e6e389}
    run: divuw x3, x3, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x50c1, a1: -91}
    run: divuw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x330fe66b79e90bf5, a1: -91}
    run: divuw a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0xb023b719e92443ba, a1: 0x670d}
    run: divuw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x8512daf10fcc4031, a1: 0x5f4e, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      divuw a0, a1, ->discard26
      divuw a0, a1, ->discard25
      divuw a0, a1, ->discard24
      divuw a0, a1, ->discard27
      divuw a0, a1, ->discard28
      divuw a0, a1, ->discard29
    expect: {}
