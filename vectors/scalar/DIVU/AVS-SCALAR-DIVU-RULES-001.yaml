id: AVS-SCALAR-DIVU-RULES-001
summary: "DIVU: bystanders, aliasing, nowhere"
instruction: DIVU
origin: avs fill, with the model's results
run: divu a0, a1, ->a2
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4440f5f131bb4618, a1: 0x796f, a2: -91}
  expect: {a2: 0x8fe396c4628c}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5210d3d85ed28f54, GLOBAL_PTR: 0xea05a6ef329d400b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5f903996db6a47bb, ETEMP_ACR0: 0x20fd6861d6d628c5, EBARG_TPC_ACR0: 0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x6d1e, x3: 0x6b4baef46b1af9bd}
    run: divu x3, a0, ->x3
    expect: {x3: 0xfbb9f9550507}
  - name: RegDst is SrcR
    given: {a0: 0x6c2ab6a81955d958, x3: 0x758d}
    run: divu a0, x3, ->x3
    expect: {x3: 0xeb9057dc59a5}
  - name: one register in every source
    given: {a0: -91, x3: 0xb56a4326a9feda2e}
    run: divu x3, x3, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x6d00, a1: -91}
    run: divu zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x7aa0c371c07aee41, a1: -91}
    run: divu a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0xce34ff6b4b6f9c53, a1: 0x6c6a}
    run: divu a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xcd52a2cd50c4c766, a1: 0x6098, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      divu a0, a1, ->discard28
      divu a0, a1, ->discard27
      divu a0, a1, ->discard25
      divu a0, a1, ->discard29
      divu a0, a1, ->discard24
      divu a0, a1, ->discard26
    expect: {}
