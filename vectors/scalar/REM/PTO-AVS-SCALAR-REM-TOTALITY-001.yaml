id: PTO-AVS-SCALAR-REM-TOTALITY-001
summary: REM with every sign, zero and overflow
instruction: REM
origin: avs fill, with the model's results
run: rem a0, a1, ->a2
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x76e3b120082bf605, a1: 0xe7d7b}
    expect: {a2: 0xda08e}
  - name: positive by negative
    given: {a0: 0x65802a2ad42e0b46, a1: 0xfffffffffff76dfc}
    expect: {a2: 0x57ece}
  - name: negative by positive
    given: {a0: 0xa0980b4099838325, a1: 0x8a668}
    expect: {a2: 0xfffffffffffb2e55}
  - name: negative by negative
    given: {a0: 0x8bbcf9e69624e502, a1: 0xfffffffffff4318f}
    expect: {a2: 0xfffffffffff6ca37}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: -1}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: 1}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: 0}
  - name: 0 by 1
    given: {a1: 1}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: -1, a1: 1}
    expect: {a2: 0}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 0}
  - name: "-2 by -1"
    given: {a0: -2, a1: -1}
    expect: {a2: 0}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: -1}
  - name: the largest by 2
    given: {a0: 0x7fffffffffffffff, a1: 2}
    expect: {a2: 1}
  - name: the largest by itself
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 0}
  - name: the largest by the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0x7fffffffffffffff}
  - name: the smallest by 1
    given: {a0: 0x8000000000000000, a1: 1}
    expect: {a2: 0}
  - name: the smallest by 3
    given: {a0: 0x8000000000000000, a1: 3}
    expect: {a2: -2}
  - name: a wide divisor
    given: {a0: 0x78d8da6997e4cdf7, a1: 0x4252ab95ff7d}
    expect: {a2: 0xe4a21457fd6}
  - name: a small negative by a larger
    given: {a0: -3, a1: 7}
    expect: {a2: -3}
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
    expect: {a2: 0}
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
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
  cases:
  - name: 0 by 0
    expect: {a2: 0}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: -1}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0x7fffffffffffffff}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0x8000000000000000}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 7}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x2ede600b11a663c5], u: [28, 29, 30, 0x7820]}
    run: rem t#4, u#4, ->u
    expect: {u: [0x7c5, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x61e0], u: [28, 29, 30, 0x5f17419f32699bfb], core_state: 0x1f00000002, memory: {0x3f0: a55a}}
    run: rem u#4, t#4, ->t
    expect: {t: [0x21db, 24, 25, 26]}
  - name: U to U
    given: {u: [0x984167685b6f6868, 0x415d]}
    run: rem u#1, u#2, ->u
    expect: {u: [0xffffffffffffe8b3, 0x984167685b6f6868, 0x415d]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x6189, x3: 0xf2727284b2721153}
    run: rem x3, a0, ->x3
    expect: {x3: 0xfffffffffffff33a}
  - name: RegDst is SrcR
    given: {a0: 0x9a2cc8b8d09d485b, x3: 0x5cb8}
    run: rem a0, x3, ->x3
    expect: {x3: 0xfffffffffffff5d3}
  - name: one register in every source
    given: {a0: -91, x3: 0xe8b5fae894ae58c3}
    run: rem x3, x3, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x5e4b, a1: -91}
    run: rem zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x69d48c4c1e489ac1, a1: -91}
    run: rem a0, zero, ->a1
    expect: {a1: 0x69d48c4c1e489ac1}
  - name: RegDst is zero
    given: {a0: 0x376d28027386646b, a1: 0x47ad}
    run: rem a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xeadef7ea634a33e3, a1: 0x60e2, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      rem a0, a1, ->discard28
      rem a0, a1, ->discard25
      rem a0, a1, ->discard24
      rem a0, a1, ->discard27
      rem a0, a1, ->discard26
      rem a0, a1, ->discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x6a8df9c410ef014c, 30, 31]}
    run: rem t#2, u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x8adbeccb23ff794f, 25, 26, 27], u: [28, 29]}
    run: rem t#1, u#3, ->a0
