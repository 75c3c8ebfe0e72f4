id: PTO-AVS-SCALAR-C-SRLI-QUEUE-001
summary: C.SRLI shifts T#1 and pushes the result
instruction: C.SRLI
origin: avs fill, with the model's results
run: c.srli t#1, 31, ->t
cases:
- rule: A count of 0 moves no bit
  run: c.srli t#1, 0, ->t
  cases:
  - name: negative, by 0
    given: {t: [0xbb1645db177e9d0b]}
    expect: {t: [0xbb1645db177e9d0b, 0xbb1645db177e9d0b]}
  - name: positive, by 0
    given: {t: [0x44e9ba24e88162f4]}
    expect: {t: [0x44e9ba24e88162f4, 0x44e9ba24e88162f4]}
- rule: Bits that leave are lost; only an arithmetic shift brings in the sign
  cases:
  - name: negative, by 31
    given: {t: [0x8e3f8ca95950c3cf]}
    expect: {t: [0x11c7f1952, 0x8e3f8ca95950c3cf]}
  - name: positive, by 31
    given: {t: [0x71c07356a6af3c30]}
    expect: {t: [0xe380e6ad, 0x71c07356a6af3c30]}
  - name: negative, by 30
    given: {t: [0xa8fca826db4c0c59]}
    run: c.srli t#1, 30, ->t
    expect: {t: [0x2a3f2a09b, 0xa8fca826db4c0c59]}
  - name: positive, by 30
    given: {t: [0x570357d924b3f3a6]}
    run: c.srli t#1, 30, ->t
    expect: {t: [0x15c0d5f64, 0x570357d924b3f3a6]}
  - name: negative, by 16
    given: {t: [0xaf8082da8939516b]}
    run: c.srli t#1, 16, ->t
    expect: {t: [0xaf8082da8939, 0xaf8082da8939516b]}
  - name: positive, by 16
    given: {t: [0x507f7d2576c6ae94]}
    run: c.srli t#1, 16, ->t
    expect: {t: [0x507f7d2576c6, 0x507f7d2576c6ae94]}
  - name: negative, by 15
    given: {t: [0x875ee0c0c5c0710b]}
    run: c.srli t#1, 15, ->t
    expect: {t: [0x10ebdc1818b80, 0x875ee0c0c5c0710b]}
  - name: positive, by 15
    given: {t: [0x78a11f3f3a3f8ef4]}
    run: c.srli t#1, 15, ->t
    expect: {t: [0xf1423e7e747f, 0x78a11f3f3a3f8ef4]}
  - name: negative, by 1
    given: {t: [0x830949bab2814e8f]}
    run: c.srli t#1, 1, ->t
    expect: {t: [0x4184a4dd5940a747, 0x830949bab2814e8f]}
  - name: positive, by 1
    given: {t: [0x7cf6b6454d7eb170]}
    run: c.srli t#1, 1, ->t
    expect: {t: [0x3e7b5b22a6bf58b8, 0x7cf6b6454d7eb170]}
  - name: all ones
    given: {t: [-1]}
    expect: {t: [0x1ffffffff, -1]}
  - name: the smallest
    given: {t: [0x8000000000000000]}
    expect: {t: [0x100000000, 0x8000000000000000]}
  - name: bit 31
    given: {t: [0x80000000]}
    run: c.srli t#1, 1, ->t
    expect: {t: [0x40000000, 0x80000000]}
  - name: zero
    given: {t: [0]}
    run: c.srli t#1, 8, ->t
    expect: {t: [0, 0]}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [0x1e86d222604ca084, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: c.srli t#1, 1, ->t
    expect: {t: [0xf43691130265042, 0x1e86d222604ca084, 25, 26]}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x7f933488c811fcd1]}
    run: c.srli t#1, 3, ->t; c.srli t#1, 3, ->t
    expect: {t: [0x1fe4cd2232047f3, 0xff2669119023f9a, 0x7f933488c811fcd1]}
