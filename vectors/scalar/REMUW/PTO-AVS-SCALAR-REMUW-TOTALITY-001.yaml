id: PTO-AVS-SCALAR-REMUW-TOTALITY-001
summary: REMUW with every sign, zero and overflow
instruction: REMUW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves. Only low words count, and a result is sign-extended
  given: {a2: -91}
  run: remuw a0, a1, ->a2
  cases:
  - name: positive by positive
    given: {a0: 0xb53c54f5509207e3, a1: 0xace7db55000001fb}
    expect: {a2: 0x17b}
  - name: positive by negative
    given: {a0: 0xfc6ff1ff7fa7b53a, a1: 0x3aa6ae2bfffffe69}
    expect: {a2: 0x7fa7b53a}
  - name: negative by positive
    given: {a0: 0x1210b5edae49550d, a1: 0x88849429000001f5}
    expect: {a2: 75}
  - name: negative by negative
    given: {a0: 0x64d961f19aba30a9, a1: 0x3597c58dfffffe08}
    expect: {a2: 0xffffffff9aba30a9}
  - name: "-7 by 2"
    given: {a0: 0x5faea5bdfffffff9, a1: 0xa416930700000002}
    expect: {a2: 1}
  - name: 7 by -2
    given: {a0: 0xc08b44f700000007, a1: 0x2ad61d4bfffffffe}
    expect: {a2: 7}
  - name: an exact quotient
    given: {a0: 0x1662b459ffff8533, a1: 0xc3c747f7000001f3}
    expect: {a2: 0x1bc}
  - name: 0 by 1
    given: {a0: 0xb88f36ef00000000, a1: 0xe3a9799500000001}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: 0x403798abffffffff, a1: 0x8d5ac04300000001}
    expect: {a2: 0}
  - name: "-1 by -1"
    given: {a0: 0x5bb14ce9ffffffff, a1: 0x84587abffffffff}
    expect: {a2: 0}
  - name: "-2 by -1"
    given: {a0: 0x2ffeeda7fffffffe, a1: 0x2e294c27ffffffff}
    expect: {a2: -2}
  - name: "-1 by the largest"
    given: {a0: 0x7782f415ffffffff, a1: 0xf79fcc697fffffff}
    expect: {a2: 1}
  - name: the largest by 2
    given: {a0: 0xa8c8e9697fffffff, a1: 0xfc33360d00000002}
    expect: {a2: 1}
  - name: the largest by itself
    given: {a0: 0xbb6746437fffffff, a1: 0xf19686677fffffff}
    expect: {a2: 0}
  - name: the largest by the smallest
    given: {a0: 0xfb3909db7fffffff, a1: 0x2e7e6a7d80000000}
    expect: {a2: 0x7fffffff}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps. Only low words count, and a result is sign-extended"
  given: {a2: -91}
  run: remuw a0, a1, ->a2
  cases:
  - name: 0 by 0
    given: {a0: 0x977082af00000000, a1: 0x8bc285e700000000}
    expect: {a2: 0}
  - name: "-1 by 0"
    given: {a0: 0x4bf2f86bffffffff, a1: 0xbbd4657300000000}
    expect: {a2: -1}
  - name: the largest by 0
    given: {a0: 0xaf6de2c37fffffff, a1: 0xd4f04a7300000000}
    expect: {a2: 0x7fffffff}
  - name: the smallest by -1
    given: {a0: 0x115eb70d80000000, a1: 0x36545341ffffffff}
    expect: {a2: 0xffffffff80000000}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8ed299169e5b4a73], u: [0x6ae2, 29, 30, 31]}
    run: remuw t#4, u#1, ->u
    expect: {u: [0x3a01, 0x6ae2, 29, 30]}
  - name: U to T
    given: {t: [0x4d5c, 25, 26, 27], u: [28, 0xf8544a0592df2f9c, 30, 31]}
    run: remuw u#2, t#1, ->t
    expect: {t: [0x1cbc, 0x4d5c, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x45d6, s0: 0x28023dfd4dd081e0}
    run: remuw s0, a0, ->s0
    expect: {s0: 0x1436}
  - name: RegDst is SrcR
    given: {a0: 0x864ace81c33cbd26, s0: 0x492b}
    run: remuw a0, s0, ->s0
    expect: {s0: 0x281e}
  - name: one register in every source
    given: {a0: -91, s0: 0xb4b844669bde1a18}
    run: remuw s0, s0, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x46a6, a1: -91}
    run: remuw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x2a06b312333c7462, a1: -91}
    run: remuw a0, zero, ->a1
    expect: {a1: 0x333c7462}
  - name: RegDst is zero
    given: {a0: 0x25fb0d8e73ac464f, a1: 0x706b}
    run: remuw a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xe8ae2bacdff9be4b, a1: 0x53f3}
    run: remuw a0, a1, ->discard27
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x5459e594952f6748, 30, 31]}
    run: remuw t#2, u#2, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x7296fae4872efc03, 25, 26, 27], u: [28, 29, 30]}
    run: remuw t#1, u#4, ->a0
