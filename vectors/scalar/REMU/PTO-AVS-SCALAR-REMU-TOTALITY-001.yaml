id: PTO-AVS-SCALAR-REMU-TOTALITY-001
summary: REMU with every sign, zero and overflow
instruction: REMU
origin: avs fill, with the model's results
run: remu a0, a1, ->a2
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x796af989a26e2d98, a1: 0x941b9}
    expect: {a2: 0x14d4b}
  - name: positive by negative
    given: {a0: 0x48fd75acf3e75bbc, a1: 0xfffffffffff636eb}
    expect: {a2: 0x48fd75acf3e75bbc}
  - name: negative by positive
    given: {a0: 0xb908335e2db8c046, a1: 0xe27b1}
    expect: {a2: 0xb5477}
  - name: negative by negative
    given: {a0: 0xaf12626805ebcf6e, a1: 0xfffffffffff1d2d9}
    expect: {a2: 0xaf12626805ebcf6e}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: 1}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: 7}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: 31}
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
    expect: {a2: -2}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: 1}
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
    expect: {a2: 2}
  - name: a wide divisor
    given: {a0: 0x7ace78a2a2727305, a1: 0x5b312c924cf8}
    expect: {a2: 0x5b0dc9ddc5fd}
  - name: a small negative by a larger
    given: {a0: -3, a1: 7}
    expect: {a2: 6}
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
    expect: {a2: 0x8000000000000000}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0x8000000000000000}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 7}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xc47e8e01bd791f56], u: [28, 29, 30, 0x6985]}
    run: remu t#4, u#4, ->u
    expect: {u: [0x1f93, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x401a], u: [28, 29, 30, 0x6855893d8941e09d], core_state: 0x1f00000002, memory: {0x3f0: a55a}}
    run: remu u#4, t#4, ->t
    expect: {t: [0x3c19, 24, 25, 26]}
  - name: U to U
    given: {u: [0x2ce8d6ebca5a49ba, 0x48e6]}
    run: remu u#1, u#2, ->u
    expect: {u: [0x3bc, 0x2ce8d6ebca5a49ba, 0x48e6]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x4bef, x3: 0xa3ed621558b2e00c}
    run: remu x3, a0, ->x3
    expect: {x3: 0x1c86}
  - name: RegDst is SrcR
    given: {a0: 0x61be50b7aa2e72a1, x3: 0x48b3}
    run: remu a0, x3, ->x3
    expect: {x3: 0x22e7}
  - name: one register in every source
    given: {a0: -91, x3: 0xa6c5713502222561}
    run: remu x3, x3, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x7499, a1: -91}
    run: remu zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xfc20f54a3238373d, a1: -91}
    run: remu a0, zero, ->a1
    expect: {a1: 0xfc20f54a3238373d}
  - name: RegDst is zero
    given: {a0: 0x9ceeeb56cfe93b70, a1: 0x4126}
    run: remu a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x3bf28dd2749e3611, a1: 0x6260, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      remu a0, a1, ->discard24
      remu a0, a1, ->discard29
      remu a0, a1, ->discard25
      remu a0, a1, ->discard28
      remu a0, a1, ->discard26
      remu a0, a1, ->discard27
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x13627ce94710beb2, 30, 31]}
    run: remu t#4, u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0xf2450de49cd18983, 25, 26, 27], u: [28, 29]}
    run: remu t#1, u#3, ->a0
