id: AVS-SCALAR-REMW-RULES-001
summary: "REMW: bystanders, aliasing, nowhere"
instruction: REMW
origin: avs fill, with the model's results
run: remw a0, a1, ->a2
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x945613ecb35cb635, a1: 0x5142, a2: -91}
  expect: {a2: 0xffffffffffffb657}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x255ce08479216aa0, GLOBAL_PTR: 0x513a95fa0f76c4fb}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xcd855cf7baf67001, ETEMP_ACR0: 0x2e9290bb6aa09dcc, EBARG_TPC_ACR0: 0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x5598, x3: 0x9371f0b589faaf2}
    run: remw x3, a0, ->x3
    expect: {x3: 0x4f0a}
  - name: RegDst is SrcR
    given: {a0: 0xe9945e2dc8453886, x3: 0x7b4e}
    run: remw a0, x3, ->x3
    expect: {x3: 0xfffffffffffff55e}
  - name: one register in every source
    given: {a0: -91, x3: 0x9629b55aac0da4b4}
    run: remw x3, x3, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x7c20, a1: -91}
    run: remw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xb2d6c7b2667f43a9, a1: -91}
    run: remw a0, zero, ->a1
    expect: {a1: 0x667f43a9}
  - name: RegDst is zero
    given: {a0: 0xab9a44cf52cb1657, a1: 0x6e64}
    run: remw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x99de255fc4a3abba, a1: 0x52ce, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      remw a0, a1, ->discard24
      remw a0, a1, ->discard28
      remw a0, a1, ->discard25
      remw a0, a1, ->discard27
      remw a0, a1, ->discard29
      remw a0, a1, ->discard26
    expect: {}
