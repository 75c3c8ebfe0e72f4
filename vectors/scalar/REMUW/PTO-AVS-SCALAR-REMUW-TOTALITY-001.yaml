id: PTO-AVS-SCALAR-REMUW-TOTALITY-001
summary: REMUW with every sign, zero and overflow
instruction: REMUW
origin: avs fill, with the model's results
run: remuw a0, a1, ->a2
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves. Only low words count, and a result is sign-extended
  given: {a2: -91}
  cases:
  - name: positive by positive
    given: {a0: 0xace7db55509207e3, a1: 0xfc6ff1ff000001fb}
    expect: {a2: 0x17b}
  - name: positive by negative
    given: {a0: 0xbaa6ae2b7fa7b53a, a1: 0x1210b5edfffffe69}
    expect: {a2: 0x7fa7b53a}
  - name: negative by positive
    given: {a0: 0x8849429ae49550d, a1: 0xe4d961f1000001f5}
    expect: {a2: 75}
  - name: negative by negative
    given: {a0: 0x3597c58d9aba30a9, a1: 0x5faea5bdfffffe08}
    expect: {a2: 0xffffffff9aba30a9}
  - name: "-7 by 2"
    given: {a0: 0x24169307fffffff9, a1: 0xc08b44f700000002}
    expect: {a2: 1}
  - name: 7 by -2
    given: {a0: 0xaad61d4b00000007, a1: 0x1662b459fffffffe}
    expect: {a2: 7}
  - name: an exact quotient
    given: {a0: 0x43c747f7ffff8533, a1: 0xb88f36ef000001f3}
    expect: {a2: 0x1bc}
  - name: 0 by 1
    given: {a0: 0xe3a9799500000000, a1: 0xc03798ab00000001}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: 0xd5ac043ffffffff, a1: 0xdbb14ce900000001}
    expect: {a2: 0}
  - name: "-1 by -1"
    given: {a0: 0x84587abffffffff, a1: 0x2ffeeda7ffffffff}
    expect: {a2: 0}
  - name: "-2 by -1"
    given: {a0: 0x2e294c27fffffffe, a1: 0x7782f415ffffffff}
    expect: {a2: -2}
  - name: "-1 by the largest"
    given: {a0: 0x779fcc69ffffffff, a1: 0xa8c8e9697fffffff}
    expect: {a2: 1}
  - name: the largest by 2
    given: {a0: 0xfc33360d7fffffff, a1: 0xbb67464300000002}
    expect: {a2: 1}
  - name: the largest by itself
    given: {a0: 0xf19686677fffffff, a1: 0xfb3909db7fffffff}
    expect: {a2: 0}
  - name: the largest by the smallest
    given: {a0: 0xae7e6a7d7fffffff, a1: 0x177082af80000000}
    expect: {a2: 0x7fffffff}
  - name: the smallest by 1
    given: {a0: 0xbc285e780000000, a1: 0xcbf2f86b00000001}
    expect: {a2: 0}
  - name: the smallest by 3
    given: {a0: 0x3bd4657380000000, a1: 0xaf6de2c300000003}
    expect: {a2: 2}
  - name: a wide divisor
    given: {a0: 0xd4f04a7358921a38, a1: 0x915eb70d004d4f15}
    expect: {a2: 0x16972f}
  - name: a small negative by a larger
    given: {a0: 0x36545341fffffffd, a1: 0xe141bbb100000007}
    expect: {a2: 1}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0xffffffff80000000}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 1}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps. Only low words count, and a result is sign-extended"
  given: {a2: -91}
  cases:
  - name: 0 by 0
    given: {a0: 0xab8b481500000000, a1: 0x8ed2991700000000}
    expect: {a2: 0}
  - name: "-1 by 0"
    given: {a0: 0x22fd7529ffffffff, a1: 0xb572640500000000}
    expect: {a2: -1}
  - name: the largest by 0
    given: {a0: 0xf8544a057fffffff, a1: 0xcdd081e100000000}
    expect: {a2: 0x7fffffff}
  - name: the smallest by -1
    given: {a0: 0x24aef06980000000, a1: 0x64ace81ffffffff}
    expect: {a2: 0xffffffff80000000}
  - name: the smallest by 0
    given: {a0: 0xffffffff80000000}
    expect: {a2: 0xffffffff80000000}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 7}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x533fec8a1dc5701b], u: [28, 29, 30, 0x567d]}
    run: remuw t#4, u#4, ->u
    expect: {u: [0x5575, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x5e34], u: [28, 29, 30, 0xcbfbe2738c6fa264], core_state: 0x1f00000002, memory: {0x3f0: a55a}}
    run: remuw u#4, t#4, ->t
    expect: {t: [0x4348, 24, 25, 26]}
  - name: U to U
    given: {u: [0xb65ad922d80eb448, 0x4528]}
    run: remuw u#1, u#2, ->u
    expect: {u: [0x590, 0xb65ad922d80eb448, 0x4528]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x5bea, x3: 0x212b10a61a9bce21}
    run: remuw x3, a0, ->x3
    expect: {x3: 0x1c89}
  - name: RegDst is SrcR
    given: {a0: 0x2731340104c3393b, x3: 0x7a5d}
    run: remuw a0, x3, ->x3
    expect: {x3: 0x5edd}
  - name: one register in every source
    given: {a0: -91, x3: 0x1492ded7e0f17036}
    run: remuw x3, x3, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x4d15, a1: -91}
    run: remuw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x38b01454ca4229e, a1: -91}
    run: remuw a0, zero, ->a1
    expect: {a1: 0x4ca4229e}
  - name: RegDst is zero
    given: {a0: 0xc67c7334b675302c, a1: 0x5bdd}
    run: remuw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xfba9ca6db40831c, a1: 0x6456, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      remuw a0, a1, ->discard26
      remuw a0, a1, ->discard27
      remuw a0, a1, ->discard28
      remuw a0, a1, ->discard24
      remuw a0, a1, ->discard29
      remuw a0, a1, ->discard25
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x4db916476acec00a, 30, 31]}
    run: remuw t#4, u#2, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x62ed5cf2138b8d74, 25, 26, 27], u: [28, 29, 30]}
    run: remuw t#1, u#4, ->a0
