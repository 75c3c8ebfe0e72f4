id: PTO-AVS-SCALAR-C-SUB-QUEUE-001
summary: C.SUB pushes its result to T, from any sources
instruction: C.SUB
origin: avs fill, with the model's results
run: c.sub a0, a1, ->t
cases:
- rule: The result wraps at 64 bits
  cases:
  - name: zeros
    expect: {t: [0]}
  - name: all ones
    given: {a0: -1, a1: -1}
    expect: {t: [0]}
  - name: 0 and -1
    given: {a1: -1}
    expect: {t: [1]}
  - name: "-1 and 0"
    given: {a0: -1}
    expect: {t: [-1]}
  - name: "-1 and 1"
    given: {a0: -1, a1: 1}
    expect: {t: [-2]}
  - name: the largest and 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {t: [0x7ffffffffffffffe]}
  - name: the largest and the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {t: [-1]}
  - name: the smallest and the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {t: [1]}
  - name: equal upper halves
    given: {a0: 0xccb6042a7fffffff, a1: 0xccb6042a80000001}
    expect: {t: [-2]}
  - name: positive and negative
    given: {a0: 0x6f23e65652f25643, a1: 0xaf1c501ef1b7fb94}
    expect: {t: [0xc0079637613a5aaf]}
  - name: negative and positive
    given: {a0: 0x999c41fb1ebc2f91, a1: 0x6cb35dee9a9fdf5d}
    expect: {t: [0x2ce8e40c841c5034]}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {t: [0x7ffffffe]}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {t: [0xfffffffe]}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {t: [0]}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {t: [0xffffffff80000001]}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {t: [0xffffffff]}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {t: [0xffffffff00000001]}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {t: [0]}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {t: [0x8000000000000000]}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x95816008c9a5dd95], u: [28, 29, 30, 0x8e02dced655814e8]}
    run: c.sub t#4, u#4, ->t
    expect: {t: [0x77e831b644dc8ad, 24, 25, 26]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xf06f2ea7923c1e96], u: [28, 29, 30, 0xeca4a6096c307846], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: c.sub u#4, t#4, ->t
    expect: {t: [0xfc357761d9f459b0, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x6b8fad452fa9becc}
    run: c.sub x3, x3, ->t
    expect: {t: [0]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x3eea48b980247555}
    run: c.sub zero, a0, ->t
    expect: {t: [0xc115b7467fdb8aab]}
  - name: SrcR is zero
    given: {a0: 0x6d2c03775ab43ac6}
    run: c.sub a0, zero, ->t
    expect: {t: [0x6d2c03775ab43ac6]}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x581ff742e01b7f9d, t: [0x26648915b5ee7c12]}
    run: c.sub t#1, a0, ->t; c.sub t#1, a0, ->t
    expect: {t: [0x76249a8ff5b77cd8, 0xce4491d2d5d2fc75, 0x26648915b5ee7c12]}
