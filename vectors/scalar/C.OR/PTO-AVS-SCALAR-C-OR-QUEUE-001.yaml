id: PTO-AVS-SCALAR-C-OR-QUEUE-001
summary: C.OR pushes its result to T, from any sources
instruction: C.OR
origin: avs fill, with the model's results
run: c.or a0, a1, ->t
cases:
- rule: The result wraps at 64 bits
  cases:
  - name: zeros
    expect: {t: [0]}
  - name: all ones
    given: {a0: -1, a1: -1}
    expect: {t: [-1]}
  - name: 0 and -1
    given: {a1: -1}
    expect: {t: [-1]}
  - name: "-1 and 0"
    given: {a0: -1}
    expect: {t: [-1]}
  - name: "-1 and 1"
    given: {a0: -1, a1: 1}
    expect: {t: [-1]}
  - name: the largest and 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {t: [0x7fffffffffffffff]}
  - name: the largest and the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {t: [-1]}
  - name: the smallest and the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {t: [-1]}
  - name: equal upper halves
    given: {a0: 0x5dae2fc37fffffff, a1: 0x5dae2fc380000001}
    expect: {t: [0x5dae2fc3ffffffff]}
  - name: positive and negative
    given: {a0: 0x41b7de288337dbce, a1: 0x9da0ebf3bbb0a837}
    expect: {t: [0xddb7fffbbbb7fbff]}
  - name: negative and positive
    given: {a0: 0xb8d04a51777d8884, a1: 0x533f2895d3c279a6}
    expect: {t: [0xfbff6ad5f7fff9a6]}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {t: [0x7fffffff]}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {t: [0xffffffff]}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {t: [0x80000000]}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {t: [-1]}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {t: [0x100000001]}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {t: [0x100000001]}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {t: [0x8000000000000000]}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {t: [0x8000000000000000]}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x471efb0083a8c500], u: [28, 29, 30, 0x68a04b3580b9a758]}
    run: c.or t#4, u#4, ->t
    expect: {t: [0x6fbefb3583b9e758, 24, 25, 26]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x3cd2c5a455436886], u: [28, 29, 30, 0x7c5bbea93934a880], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: c.or u#4, t#4, ->t
    expect: {t: [0x7cdbffad7d77e886, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xacde018c328c812c}
    run: c.or x3, x3, ->t
    expect: {t: [0xacde018c328c812c]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x9f6d3dd7d6f01bfe}
    run: c.or zero, a0, ->t
    expect: {t: [0x9f6d3dd7d6f01bfe]}
  - name: SrcR is zero
    given: {a0: 0x11bd5de15375c857}
    run: c.or a0, zero, ->t
    expect: {t: [0x11bd5de15375c857]}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xabf2b7d398b6c67e, t: [0xb872abadacb1cb6d]}
    run: c.or t#1, a0, ->t; c.or t#1, a0, ->t
    expect: {t: [0xbbf2bfffbcb7cf7f, 0xbbf2bfffbcb7cf7f, 0xb872abadacb1cb6d]}
