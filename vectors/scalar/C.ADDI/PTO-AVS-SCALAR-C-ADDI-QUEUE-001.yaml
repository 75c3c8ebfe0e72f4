id: PTO-AVS-SCALAR-C-ADDI-QUEUE-001
summary: C.ADDI pushes its result to T, from any sources
instruction: C.ADDI
origin: avs fill, with the model's results
run: c.addi a0, 1, ->t
cases:
- rule: The immediate is sign-extended. The result wraps at 64 bits
  cases:
  - name: 0 and 0
    run: c.addi a0, 0, ->t
    expect: {t: [0]}
  - name: "-1 and 0"
    given: {a0: -1}
    run: c.addi a0, 0, ->t
    expect: {t: [-1]}
  - name: 0 and 1
    expect: {t: [1]}
  - name: "-1 and 1"
    given: {a0: -1}
    expect: {t: [0]}
  - name: 0 and -1
    run: c.addi a0, -1, ->t
    expect: {t: [-1]}
  - name: "-1 and -1"
    given: {a0: -1}
    run: c.addi a0, -1, ->t
    expect: {t: [-2]}
  - name: 0 and the largest
    run: c.addi a0, 15, ->t
    expect: {t: [15]}
  - name: "-1 and the largest"
    given: {a0: -1}
    run: c.addi a0, 15, ->t
    expect: {t: [14]}
  - name: 0 and the smallest
    run: c.addi a0, -16, ->t
    expect: {t: [-16]}
  - name: "-1 and the smallest"
    given: {a0: -1}
    run: c.addi a0, -16, ->t
    expect: {t: [-17]}
  - name: the largest source and 1
    given: {a0: 0x7fffffffffffffff}
    expect: {t: [0x8000000000000000]}
  - name: the smallest source and 1
    given: {a0: 0x8000000000000000}
    expect: {t: [0x8000000000000001]}
  - name: a half of ones and 1
    given: {a0: 0xffffffff}
    expect: {t: [0x100000000]}
  - name: a positive source
    given: {a0: 0x75f4dc2cbb84d5b9}
    run: c.addi a0, 8, ->t
    expect: {t: [0x75f4dc2cbb84d5c1]}
  - name: a negative source
    given: {a0: 0x913695ae373866d3}
    run: c.addi a0, -10, ->t
    expect: {t: [0x913695ae373866c9]}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff}
    expect: {t: [0x80000000]}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff}
    expect: {t: [0x100000000]}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000}
    run: c.addi a0, -1, ->t
    expect: {t: [0xffffffff7fffffff]}
  - name: bit 32 and 1
    given: {a0: 0x100000000}
    expect: {t: [0x100000001]}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xaac34da000cf0263], u: [28, 29, 30, 31]}
    run: c.addi t#4, 2, ->t
    expect: {t: [0xaac34da000cf0265, 24, 25, 26]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x6e93801957491a12], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: c.addi u#4, 15, ->t
    expect: {t: [0x6e93801957491a21, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: c.addi zero, 2, ->t
    expect: {t: [2]}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x537d629399339d82]}
    run: c.addi t#1, -3, ->t; c.addi t#1, -3, ->t
    expect: {t: [0x537d629399339d7c, 0x537d629399339d7f, 0x537d629399339d82]}
