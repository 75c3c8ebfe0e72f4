id: AVS-SCALAR-C-MOVI-RULES-001
summary: "C.MOVI: bystanders, every code, own queue, aliasing, threefold aliasing, nowhere"
instruction: C.MOVI
origin: avs fill, with the model's results
run: c.movi 1, ->a0
expect: {a0: 1}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: -91}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd94bfe4f08bad0bb, GLOBAL_PTR: 0xa24854db22030e41}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x333f483fee6080b6, ETEMP_ACR0: 0xcd61c99e67c67c9f, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 8
    run: c.movi 0, ->sp; c.movi 1, ->a0; c.movi 2, ->a1; c.movi 3, ->a2; c.movi 4, ->a3; c.movi 5, ->a4; c.movi 6, ->a5; c.movi 7, ->a6; c.movi 8, ->a7
    expect: {a0: 1, a1: 2, a2: 3, a3: 4, a4: 5, a5: 6, a6: 7, a7: 8}
  - name: turns 9 to 23
    run: |
      c.movi 9, ->a0
      c.movi 10, ->s0
      c.movi 11, ->s1
      c.movi 12, ->s2
      c.movi 13, ->s3
      c.movi 14, ->s4
      c.movi 15, ->s5
      c.movi -16, ->s6
      c.movi -15, ->s7
      c.movi -14, ->s8
      c.movi -13, ->x0
      c.movi -12, ->x1
      c.movi -11, ->x2
      c.movi -10, ->x3
      c.movi -9, ->sp
    expect: {sp: -9, a0: 9, s0: 10, s1: 11, s2: 12, s3: 13, s4: 14, s5: 15, s6: -16, s7: -15, s8: -14, x0: -13, x1: -12, x2: -11, x3: -10}
  - name: turns 24 to 31
    run: c.movi -8, ->a0; c.movi -7, ->a1; c.movi -6, ->a2; c.movi -5, ->a3; c.movi -4, ->a4; c.movi -3, ->a5; c.movi -2, ->a6; c.movi -1, ->a7
    expect: {a0: -8, a1: -7, a2: -6, a3: -5, a4: -4, a5: -3, a6: -2, a7: -1}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    run: c.movi 5, ->t; c.movi 5, ->t
    expect: {t: [5, 5]}
  - name: all from u#1
    run: "(c.movi -6, ->u)*2"
    expect: {u: [-6, -6]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: c.movi 7, ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: c.movi -7, ->discard28; c.movi -7, ->discard29; c.movi -7, ->discard26; c.movi -7, ->discard27; c.movi -7, ->discard25; c.movi -7, ->discard24
