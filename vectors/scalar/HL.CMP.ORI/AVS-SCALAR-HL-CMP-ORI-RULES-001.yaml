id: AVS-SCALAR-HL-CMP-ORI-RULES-001
summary: "HL.CMP.ORI: bystanders, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: HL.CMP.ORI
origin: avs fill, with the model's results
run: hl.cmp.ori a0, 0x424e2, ->a1
expect: {a1: 1}
cases:
- rule: What the instruction does not name stays as it is
  given: {a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x93b05ccab6cae4c6, GLOBAL_PTR: 0x33b0fd3303ed8102}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9d3aba2ecec65506, ETEMP_ACR0: 0x7dba30c1207da62, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x5125]}
    run: "(hl.cmp.ori t#1, 0x2cf92b, ->t)*2"
    expect: {t: [1, 1, 0x5125]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0]}
    run: hl.cmp.ori t#4, 0x5d6956, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x7dd0]}
    run: "(hl.cmp.ori u#1, -0x6e920f, ->u)*2"
    expect: {u: [1, 1, 0x7dd0]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x6938]}
    run: hl.cmp.ori u#4, 0x75f8a2, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0], u: [28, 29, 30, 31]}
    run: hl.cmp.ori t#4, 0x416da6, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0]}
    run: hl.cmp.ori u#4, 0x5db4b2, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0]}
    run: hl.cmp.ori u#1, 0x6541ae, ->u
    expect: {u: [1, 0]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    run: hl.cmp.ori x3, 0x2571a5, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.ori zero, -0x7421b, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0x8630}
    run: hl.cmp.ori a0, 0x32419c, ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.cmp.ori a0, 0x3c2c6f, ->discard25
      hl.cmp.ori a0, 0x3c2c6f, ->discard27
      hl.cmp.ori a0, 0x3c2c6f, ->discard29
      hl.cmp.ori a0, 0x3c2c6f, ->discard28
      hl.cmp.ori a0, 0x3c2c6f, ->discard26
      hl.cmp.ori a0, 0x3c2c6f, ->discard24
