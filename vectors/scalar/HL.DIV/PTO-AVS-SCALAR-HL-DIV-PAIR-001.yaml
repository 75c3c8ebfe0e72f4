id: PTO-AVS-SCALAR-HL-DIV-PAIR-001
summary: HL.DIV with every sign, zero and overflow
instruction: HL.DIV
origin: avs fill, with the model's results
run: hl.div a0, a1, ->a2, a3
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91, a3: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x738aa30b62314e2e, a1: 0x8ccec}
    expect: {a2: 0xd2106e3788d, a3: 0x5d032}
  - name: positive by negative
    given: {a0: 0x5b24ea6fd8b37735, a1: 0xfffffffffff3a0bd}
    expect: {a2: 0xfffff8a21285cde8, a3: 0x172ed}
  - name: negative by positive
    given: {a0: 0x946019a5ed02b3d1, a1: 0x9aff1}
    expect: {a2: 0xfffff4e3dda03285, a3: 0xfffffffffffd399c}
  - name: negative by negative
    given: {a0: 0x8535fdadea55baa3, a1: 0xfffffffffff34ed1}
    expect: {a2: 0x9aca7a48b80, a3: 0xfffffffffffed723}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: -3, a3: -1}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: -3, a3: 1}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: -63, a3: 0}
  - name: 0 by 1
    given: {a1: 1}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: -1, a1: 1}
    expect: {a2: -1, a3: 0}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 1, a3: 0}
  - name: "-2 by -1"
    given: {a0: -2, a1: -1}
    expect: {a2: 2, a3: 0}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: 0, a3: -1}
  - name: the largest by 2
    given: {a0: 0x7fffffffffffffff, a1: 2}
    expect: {a2: 0x3fffffffffffffff, a3: 1}
  - name: the largest by itself
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 1, a3: 0}
  - name: the largest by the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0x7fffffffffffffff}
  - name: the smallest by 1
    given: {a0: 0x8000000000000000, a1: 1}
    expect: {a2: 0x8000000000000000, a3: 0}
  - name: the smallest by 3
    given: {a0: 0x8000000000000000, a1: 3}
    expect: {a2: 0xd555555555555556, a3: -2}
  - name: a wide divisor
    given: {a0: 0x5256e2c552b8b01a, a1: 0x7c9e6770d48d}
    expect: {a2: 0xa925, a3: 0x4d96e318e2b9}
  - name: a small negative by a larger
    given: {a0: -3, a1: 7}
    expect: {a2: 0, a3: -3}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0xffffffff, a3: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 1, a3: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0x80000000, a3: 0}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0x100000000, a3: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0, a3: 1}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 1, a3: 0}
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
    expect: {a2: 0, a3: -1}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0, a3: 0x7fffffffffffffff}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000, a3: 0}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0, a3: 0x8000000000000000}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 0, a3: 7}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x93722357e9bbd999], u: [28, 29, 30, 0x7fd0]}
    run: hl.div t#4, u#4, ->u, t
    expect: {t: [0xffffffffffffdd89, 24, 25, 26], u: [0xffff2692bdb6f815, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x6079], u: [28, 29, 30, 0xcd1b93b18abc46ce], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.div u#4, t#4, ->t, u
    expect: {t: [0xffff78f3c1487e97, 24, 25, 26], u: [0xffffffffffffd16f, 28, 29, 30]}
  - name: U to U
    given: {u: [0x4c004ccd4661649e, 0x7519]}
    run: hl.div u#1, u#2, ->u, u
    expect: {u: [0x73e6, 0xa6278be71578, 0x4c004ccd4661649e, 0x7519]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x7eb2, a1: -91, x3: 0x8036070baff03dd5}
    run: hl.div x3, a0, ->x3, a1
    expect: {a1: 0xffffffffffffb9a7, x3: 0xfffefdca49f04eef}
  - name: RegDst1 is SrcR
    given: {a0: 0x35bfd94e81648b8b, a1: -91, x3: 0x5e3f}
    run: hl.div a0, x3, ->a1, x3
    expect: {a1: 0x91ffc7ca73ef, x3: 0x41ba}
  - name: RegDst1 is SrcL
    given: {a0: 0x5ad0, a1: -91, x3: 0xaa27e22d9281d983}
    run: hl.div x3, a0, ->a1, x3
    expect: {a1: 0xffff0e016ef8a0b4, x3: -189}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xf7bfe0c1ec042220}
    run: hl.div x3, x3, ->a0, a1
    expect: {a0: 1, a1: 0}
  - name: both results to one register
    given: {a0: 0x211c722fe9aa535b, a1: 0x6147, x3: -91}
    run: hl.div a0, a1, ->x3, x3
    expect: {x3: 0x4597}
  - name: both results to one queue
    given: {a0: 0x3facc57278ab502f, a1: 0x6039}
    run: hl.div a0, a1, ->t, t
    expect: {t: [0x4f6, 0xa968235c4301]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x4d3b, a1: -91, a2: -91}
    run: hl.div zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x480d3d84889c4345, a1: -91, a2: -91}
    run: hl.div a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0x480d3d84889c4345}
  - name: RegDst0 is zero
    given: {a0: 0xf98dff766aa310bc, a1: 0x5215, a2: -91}
    run: hl.div a0, a1, ->zero, a2
    expect: {a2: 0xfffffffffffff866}
  - name: RegDst1 is zero
    given: {a0: 0xaf0d9b6f0f147a6e, a1: 0x6036, a2: -91}
    run: hl.div a0, a1, ->a2, zero
    expect: {a2: 0xffff289d7098d241}
  - name: discard codes
    given: {a0: 0x82d5e64805e101e8, a1: 0x5757, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.div a0, a1, ->discard24, discard26
      hl.div a0, a1, ->discard28, discard25
      hl.div a0, a1, ->discard27, discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x89ae62d01483e888, 30, 31]}
    run: hl.div t#3, u#2, ->a0, a1
  - name: SrcR finds no u#4
    given: {t: [0xa3485d1bf5ad2a36, 25, 26, 27], u: [28, 29, 30]}
    run: hl.div t#1, u#4, ->a0, a1
