id: PTO-AVS-SCALAR-C-AND-QUEUE-001
summary: C.AND pushes its result to T, from any sources
instruction: C.AND
origin: avs fill, with the model's results
run: c.and a0, a1, ->t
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
    expect: {t: [0]}
  - name: "-1 and 0"
    given: {a0: -1}
    expect: {t: [0]}
  - name: "-1 and 1"
    given: {a0: -1, a1: 1}
    expect: {t: [1]}
  - name: the largest and 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {t: [1]}
  - name: the largest and the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {t: [0]}
  - name: the smallest and the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {t: [0]}
  - name: equal upper halves
    given: {a0: 0xb2b64f187fffffff, a1: 0xb2b64f1880000001}
    expect: {t: [0xb2b64f1800000001]}
  - name: positive and negative
    given: {a0: 0x54056e08d2bc34b9, a1: 0xa908c30ac6340d8e}
    expect: {t: [0x4208c2340488]}
  - name: negative and positive
    given: {a0: 0xbe8d3a37bbcc059c, a1: 0x6a969822c105c28f}
    expect: {t: [0x2a8418228104008c]}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {t: [1]}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {t: [1]}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {t: [0x80000000]}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {t: [0xffffffff80000000]}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {t: [0]}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {t: [0]}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {t: [0x8000000000000000]}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {t: [0]}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x95017432748f253e], u: [28, 29, 30, 0x99c6ba8ba0bac36d]}
    run: c.and t#4, u#4, ->t
    expect: {t: [0x91003002208a012c, 24, 25, 26]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xcbb7bb1102044bb], u: [28, 29, 30, 0x33659bbe71d480b], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: c.and u#4, t#4, ->t
    expect: {t: [0x3259b10000400b, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xa6579d1a97a86d3c}
    run: c.and x3, x3, ->t
    expect: {t: [0xa6579d1a97a86d3c]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {t: [0]}
  cases:
  - name: SrcL is zero
    given: {a0: 0x4283a4b7089912}
    run: c.and zero, a0, ->t
  - name: SrcR is zero
    given: {a0: 0x860bc466ca2bff8b}
    run: c.and a0, zero, ->t
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xd21d87f5371fdc77, t: [0x1aecc262fd24b43b]}
    run: c.and t#1, a0, ->t; c.and t#1, a0, ->t
    expect: {t: [0x120c826035049433, 0x120c826035049433, 0x1aecc262fd24b43b]}
