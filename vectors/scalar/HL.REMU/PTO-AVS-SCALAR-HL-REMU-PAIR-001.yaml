id: PTO-AVS-SCALAR-HL-REMU-PAIR-001
summary: HL.REMU with every sign, zero and overflow
instruction: HL.REMU
origin: avs fill, with the model's results
run: hl.remu a0, a1, ->a2, a3
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91, a3: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x6553765fd77deb00, a1: 0xec138}
    expect: {a2: 0x61b80, a3: 0x6de0a49fc90}
  - name: positive by negative
    given: {a0: 0x79777ce9d5f90e1f, a1: 0xfffffffffff34181}
    expect: {a2: 0x79777ce9d5f90e1f, a3: 0}
  - name: negative by positive
    given: {a0: 0x81f9dd0d9e1bcc33, a1: 0xaae7c}
    expect: {a2: 0x75e17, a3: 0xc2b11cf0719}
  - name: negative by negative
    given: {a0: 0xa83cad9151df3d54, a1: 0xfffffffffff20d95}
    expect: {a2: 0xa83cad9151df3d54, a3: 0}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: 1, a3: 0x7ffffffffffffffc}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: 7, a3: 0}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: 31, a3: 0x8355ace3c8979c}
  - name: 0 by 1
    given: {a1: 1}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: -1, a1: 1}
    expect: {a2: 0, a3: -1}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 0, a3: 1}
  - name: "-2 by -1"
    given: {a0: -2, a1: -1}
    expect: {a2: -2, a3: 0}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: 1, a3: 2}
  - name: the largest by 2
    given: {a0: 0x7fffffffffffffff, a1: 2}
    expect: {a2: 1, a3: 0x3fffffffffffffff}
  - name: the largest by itself
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 0, a3: 1}
  - name: the largest by the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0x7fffffffffffffff, a3: 0}
  - name: the smallest by 1
    given: {a0: 0x8000000000000000, a1: 1}
    expect: {a2: 0, a3: 0x8000000000000000}
  - name: the smallest by 3
    given: {a0: 0x8000000000000000, a1: 3}
    expect: {a2: 2, a3: 0x2aaaaaaaaaaaaaaa}
  - name: a wide divisor
    given: {a0: 0x6d0cb1cf88b3602b, a1: 0x585d2ab00bff}
    expect: {a2: 0x400864f58018, a3: 0x13bed}
  - name: a small negative by a larger
    given: {a0: -3, a1: 7}
    expect: {a2: 6, a3: 0x2492492492492491}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0, a3: 0x7fffffff}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0, a3: 0xffffffff}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0, a3: 1}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0xffffffff80000000, a3: 0}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0, a3: 0x100000000}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 1, a3: 0}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0, a3: 1}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91, a3: -91}
  cases:
  - name: 0 by 0
    expect: {a2: 0, a3: 0}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: -1, a3: 0}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0x7fffffffffffffff, a3: 0}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000, a3: 0}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0x8000000000000000, a3: 0}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 7, a3: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x5ec74acbdba41cb0], u: [28, 29, 30, 0x58e6]}
    run: hl.remu t#4, u#4, ->u, t
    expect: {t: [0x110eec69b68c5, 24, 25, 26], u: [0x43b2, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x7915], u: [28, 29, 30, 0x7c4ead984e429014], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.remu u#4, t#4, ->t, u
    expect: {t: [0x7098, 24, 25, 26], u: [0x106d1b4aa488c, 28, 29, 30]}
  - name: U to U
    given: {u: [0xfc703efde5a6ee6a, 0x5035]}
    run: hl.remu u#1, u#2, ->u, u
    expect: {u: [0x325b7cc9b5196, 0x2a5c, 0xfc703efde5a6ee6a, 0x5035]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x562a, a1: -91, x3: 0xb26f979cdd76189b}
    run: hl.remu x3, a0, ->x3, a1
    expect: {a1: 0x212258d409177, x3: 0x4115}
  - name: RegDst1 is SrcR
    given: {a0: 0xb93fa6f6aa82cd23, a1: -91, x3: 0x6707}
    run: hl.remu a0, x3, ->a1, x3
    expect: {a1: 0x3750, x3: 0x1cc4d364ffbd5}
  - name: RegDst1 is SrcL
    given: {a0: 0x50d4, a1: -91, x3: 0xcb2c5b1ee6d1c5d9}
    run: hl.remu x3, a0, ->a1, x3
    expect: {a1: 0x495, x3: 0x2837e4823b72d}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xdca1ed65adecbbce}
    run: hl.remu x3, x3, ->a0, a1
    expect: {a0: 0, a1: 1}
  - name: both results to one register
    given: {a0: 0xa66d007c7833d69c, a1: 0x5a63, x3: -91}
    run: hl.remu a0, a1, ->x3, x3
    expect: {x3: 0x1d75d0fa35571}
  - name: both results to one queue
    given: {a0: 0xd94f13d43c30989e, a1: 0x7805}
    run: hl.remu a0, a1, ->t, t
    expect: {t: [0x1cf845196b3b9, 0x5e01]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x7e9e, a1: -91, a2: -91}
    run: hl.remu zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x4f1f0989602571f5, a1: -91, a2: -91}
    run: hl.remu a0, zero, ->a1, a2
    expect: {a1: 0x4f1f0989602571f5, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0x750cab6853b80b10, a1: 0x7e3f, a2: -91}
    run: hl.remu a0, a1, ->zero, a2
    expect: {a2: 0xed59ec3f5db6}
  - name: RegDst1 is zero
    given: {a0: 0xe21bfac9f4470cb7, a1: 0x65d2, a2: -91}
    run: hl.remu a0, a1, ->a2, zero
    expect: {a2: 0x33b7}
  - name: discard codes
    given: {a0: 0x8eaa237b4df25bfc, a1: 0x4a7b, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.remu a0, a1, ->discard25, discard24
      hl.remu a0, a1, ->discard27, discard29
      hl.remu a0, a1, ->discard26, discard28
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0xabb064d98b1bc36, 30, 31]}
    run: hl.remu t#3, u#2, ->a0, a1
  - name: SrcR finds no u#4
    given: {t: [0x3670248feaece83, 25, 26, 27], u: [28, 29, 30]}
    run: hl.remu t#1, u#4, ->a0, a1
