id: PTO-AVS-SCALAR-C-SRLI-QUEUE-001
summary: C.SRLI shifts T#1 and pushes the result
instruction: C.SRLI
origin: written by avs fill from a seeded plan, with the model's results as expectations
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
    run: c.srli t#1, 31, ->t
    expect: {t: [0x11c7f1952, 0x8e3f8ca95950c3cf]}
  - name: positive, by 31
    given: {t: [0x71c07356a6af3c30]}
    run: c.srli t#1, 31, ->t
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
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  cases:
  - name: full queues, T first
    given: {t: [0xb536a3ccaae730a1, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
    run: c.srli t#1, 15, ->t
    expect: {t: [0x16a6d479955ce, 0xb536a3ccaae730a1, 25, 26]}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x604ca0840d473c10]}
    run: c.srli t#1, 0, ->t; c.srli t#1, 0, ->t
    expect: {t: [0x604ca0840d473c10, 0x604ca0840d473c10, 0x604ca0840d473c10]}
