id: AVS-SCALAR-REMUW-RULES-001
summary: "REMUW: bystanders, aliasing, nowhere"
instruction: REMUW
origin: avs fill, with the model's results
run: remuw a0, a1, ->a2
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xd40a1866a257e03c, a1: 0x70dd, a2: -91}
  expect: {a2: 0x2d4d}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xde3b502d331a2040, GLOBAL_PTR: 0xfa22a95568b608e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa5a1b2cfec2468fa, ETEMP_ACR0: 0x2ae4669a98edebf, EBARG_TPC_ACR0: 0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x48c8, x3: 0x5d3d0c2fba7e1ca1}
    run: remuw x3, a0, ->x3
    expect: {x3: 0x2ba9}
  - name: RegDst is SrcR
    given: {a0: 0xfb508408e49d0af5, x3: 0x75d2}
    run: remuw a0, x3, ->x3
    expect: {x3: 0x1a8f}
  - name: one register in every source
    given: {a0: -91, x3: 0xe9bf433390dff81f}
    run: remuw x3, x3, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x5bb5, a1: -91}
    run: remuw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xc974ec0434adabe2, a1: -91}
    run: remuw a0, zero, ->a1
    expect: {a1: 0x34adabe2}
  - name: RegDst is zero
    given: {a0: 0xff71284d1c1b3347, a1: 0x4cb6}
    run: remuw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x9d05d13ae75d8c1a, a1: 0x5b67, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      remuw a0, a1, ->discard29
      remuw a0, a1, ->discard24
      remuw a0, a1, ->discard26
      remuw a0, a1, ->discard28
      remuw a0, a1, ->discard25
      remuw a0, a1, ->discard27
    expect: {}
