id: PTO-AVS-SCALAR-C-ADD-QUEUE-001
summary: C.ADD pushes its result to T, from any sources
instruction: C.ADD
origin: avs fill, with the model's results
run: c.add a0, a1, ->t
cases:
- rule: The result wraps at 64 bits
  cases:
  - name: zeros
    expect: {t: [0]}
  - name: all ones
    given: {a0: -1, a1: -1}
    expect: {t: [-2]}
  - name: 0 and -1
    given: {a1: -1}
    expect: {t: [-1]}
  - name: "-1 and 0"
    given: {a0: -1}
    expect: {t: [-1]}
  - name: "-1 and 1"
    given: {a0: -1, a1: 1}
    expect: {t: [0]}
  - name: the largest and 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {t: [0x8000000000000000]}
  - name: the largest and the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {t: [-1]}
  - name: the smallest and the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {t: [-1]}
  - name: equal upper halves
    given: {a0: 0x38ddcfca7fffffff, a1: 0x38ddcfca80000001}
    expect: {t: [0x71bb9f9500000000]}
  - name: positive and negative
    given: {a0: 0x7a5a1a569f169077, a1: 0x866a7d2e53fc9b1e}
    expect: {t: [0xc49784f3132b95]}
  - name: negative and positive
    given: {a0: 0x8ffb6dc059ada72c, a1: 0x532b42e481d4ec32}
    expect: {t: [0xe326b0a4db82935e]}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {t: [0x80000000]}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {t: [0x100000000]}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {t: [0x100000000]}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {t: [0xffffffff7fffffff]}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {t: [0x100000001]}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {t: [0x100000001]}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {t: [0]}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {t: [0x8000000000000000]}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xc287754f56a77226], u: [28, 29, 30, 0x597b7d1b8d471d38]}
    run: c.add t#4, u#4, ->t
    expect: {t: [0x1c02f26ae3ee8f5e, 24, 25, 26]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x34ad08fba9ca56a8], u: [28, 29, 30, 0x592fe3ed733602dc], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: c.add u#4, t#4, ->t
    expect: {t: [0x8ddcece91d005984, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x5e4b0cd9f46a60ed}
    run: c.add x3, x3, ->t
    expect: {t: [0xbc9619b3e8d4c1da]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xc0c58c6c2ed97cc8}
    run: c.add zero, a0, ->t
    expect: {t: [0xc0c58c6c2ed97cc8]}
  - name: SrcR is zero
    given: {a0: 0xb173c990ddee97f6}
    run: c.add a0, zero, ->t
    expect: {t: [0xb173c990ddee97f6]}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x74a9d0b3a1ffd539, t: [0x747e78f19332aea3]}
    run: c.add t#1, a0, ->t; c.add t#1, a0, ->t
    expect: {t: [0x5dd21a58d7325915, 0xe92849a5353283dc, 0x747e78f19332aea3]}
