id: PTO-AVS-SCALAR-C-SRLI-QUEUE-001
summary: "C.SRLI: amounts, no shift, routing, own queue"
instruction: C.SRLI
origin: avs fill, with the model's results
run: |
  c.movr sp, ->t
  c.srli t#1, 1, ->t
  c.movr t#1, ->a0
  c.movr sp, ->t
  c.srli t#1, 2, ->t
  c.movr t#1, ->a1
  c.movr sp, ->t
  c.srli t#1, 3, ->t
  c.movr t#1, ->a2
  c.movr sp, ->t
  c.srli t#1, 4, ->t
  c.movr t#1, ->a3
  c.movr sp, ->t
  c.srli t#1, 5, ->t
  c.movr t#1, ->a4
  c.movr sp, ->t
  c.srli t#1, 6, ->t
  c.movr t#1, ->a5
  c.movr sp, ->t
  c.srli t#1, 7, ->t
  c.movr t#1, ->a6
  c.movr sp, ->t
  c.srli t#1, 8, ->t
  c.movr t#1, ->a7
  c.movr sp, ->t
  c.srli t#1, 9, ->t
  c.movr t#1, ->ra
  c.movr sp, ->t
  c.srli t#1, 10, ->t
  c.movr t#1, ->s0
  c.movr sp, ->t
  c.srli t#1, 11, ->t
  c.movr t#1, ->s1
  c.movr sp, ->t
  c.srli t#1, 12, ->t
  c.movr t#1, ->s2
  c.movr sp, ->t
  c.srli t#1, 13, ->t
  c.movr t#1, ->s3
  c.movr sp, ->t
  c.srli t#1, 14, ->t
  c.movr t#1, ->s4
  c.movr sp, ->t
  c.srli t#1, 15, ->t
  c.movr t#1, ->s5
  c.movr sp, ->t
  c.srli t#1, 16, ->t
  c.movr t#1, ->s6
  c.movr sp, ->t
  c.srli t#1, 17, ->t
  c.movr t#1, ->s7
  c.movr sp, ->t
  c.srli t#1, 18, ->t
  c.movr t#1, ->s8
  c.movr sp, ->t
  c.srli t#1, 19, ->t
  c.movr t#1, ->x0
  c.movr sp, ->t
  c.srli t#1, 20, ->t
  c.movr t#1, ->x1
cases:
- rule: Bits that leave are lost, and only an arithmetic shift brings in the sign
  given: {sp: 0xb8f478c6acf903fb}
  cases:
  - name: the limits, all ones to zero
    given: {sp: -1, a1: 0x8000000000000000, a3: 0x80000000}
    run: |
      c.movr sp, ->t
      c.srli t#1, 31, ->t
      c.movr t#1, ->a0
      c.movr a1, ->t
      c.srli t#1, 31, ->t
      c.movr t#1, ->a2
      c.movr a3, ->t
      c.srli t#1, 1, ->t
      c.movr t#1, ->a4
      c.movr a5, ->t
      c.srli t#1, 8, ->t
      c.movr t#1, ->a6
    expect: {a0: 0x1ffffffff, a2: 0x100000000, a4: 0x40000000, t: [0, 0, 0x40000000, 0x80000000]}
  - name: negative, by 1 to 20
    expect: {a0: 0x5c7a3c63567c81fd, a1: 0x2e3d1e31ab3e40fe, a2: 0x171e8f18d59f207f, a3: 0xb8f478c6acf903f, a4: 0x5c7a3c63567c81f, a5: 0x2e3d1e31ab3e40f, a6: 0x171e8f18d59f207, a7: 0xb8f478c6acf903, ra: 0x5c7a3c63567c81, s0: 0x2e3d1e31ab3e40, s1: 0x171e8f18d59f20, s2: 0xb8f478c6acf90, s3: 0x5c7a3c63567c8, s4: 0x2e3d1e31ab3e4, s5: 0x171e8f18d59f2, s6: 0xb8f478c6acf9, s7: 0x5c7a3c63567c, s8: 0x2e3d1e31ab3e, x0: 0x171e8f18d59f, x1: 0xb8f478c6acf, t: [0xb8f478c6acf, 0xb8f478c6acf903fb, 0x171e8f18d59f, 0xb8f478c6acf903fb]}
  - name: negative, by 21 to 31
    run: &run1 |
      c.movr sp, ->t
      c.srli t#1, 21, ->t
      c.movr t#1, ->a0
      c.movr sp, ->t
      c.srli t#1, 22, ->t
      c.movr t#1, ->a1
      c.movr sp, ->t
      c.srli t#1, 23, ->t
      c.movr t#1, ->a2
      c.movr sp, ->t
      c.srli t#1, 24, ->t
      c.movr t#1, ->a3
      c.movr sp, ->t
      c.srli t#1, 25, ->t
      c.movr t#1, ->a4
      c.movr sp, ->t
      c.srli t#1, 26, ->t
      c.movr t#1, ->a5
      c.movr sp, ->t
      c.srli t#1, 27, ->t
      c.movr t#1, ->a6
      c.movr sp, ->t
      c.srli t#1, 28, ->t
      c.movr t#1, ->a7
      c.movr sp, ->t
      c.srli t#1, 29, ->t
      c.movr t#1, ->ra
      c.movr sp, ->t
      c.srli t#1, 30, ->t
      c.movr t#1, ->s0
      c.movr sp, ->t
      c.srli t#1, 31, ->t
      c.movr t#1, ->s1
    expect: {a0: 0x5c7a3c63567, a1: 0x2e3d1e31ab3, a2: 0x171e8f18d59, a3: 0xb8f478c6ac, a4: 0x5c7a3c6356, a5: 0x2e3d1e31ab, a6: 0x171e8f18d5, a7: 0xb8f478c6a, ra: 0x5c7a3c635, s0: 0x2e3d1e31a, s1: 0x171e8f18d, t: [0x171e8f18d, 0xb8f478c6acf903fb, 0x2e3d1e31a, 0xb8f478c6acf903fb]}
  - name: positive, by 1 to 20
    given: {sp: 0x470b87395306fc04}
    expect: {a0: 0x2385c39ca9837e02, a1: 0x11c2e1ce54c1bf01, a2: 0x8e170e72a60df80, a3: 0x470b87395306fc0, a4: 0x2385c39ca9837e0, a5: 0x11c2e1ce54c1bf0, a6: 0x8e170e72a60df8, a7: 0x470b87395306fc, ra: 0x2385c39ca9837e, s0: 0x11c2e1ce54c1bf, s1: 0x8e170e72a60df, s2: 0x470b87395306f, s3: 0x2385c39ca9837, s4: 0x11c2e1ce54c1b, s5: 0x8e170e72a60d, s6: 0x470b87395306, s7: 0x2385c39ca983, s8: 0x11c2e1ce54c1, x0: 0x8e170e72a60, x1: 0x470b8739530, t: [0x470b8739530, 0x470b87395306fc04, 0x8e170e72a60, 0x470b87395306fc04]}
  - name: positive, by 21 to 31
    given: {sp: 0x470b87395306fc04}
    run: *run1
    expect: {a0: 0x2385c39ca98, a1: 0x11c2e1ce54c, a2: 0x8e170e72a6, a3: 0x470b873953, a4: 0x2385c39ca9, a5: 0x11c2e1ce54, a6: 0x8e170e72a, a7: 0x470b87395, ra: 0x2385c39ca, s0: 0x11c2e1ce5, s1: 0x8e170e72, t: [0x8e170e72, 0x470b87395306fc04, 0x11c2e1ce5, 0x470b87395306fc04]}
- rule: A count of 0 moves no bit, but a word is still sign-extended
  run: c.srli t#1, 0, ->t
  cases:
  - name: negative, by 0
    given: {t: [0xbcb9e0a55833bb65]}
    expect: {t: [0xbcb9e0a55833bb65, 0xbcb9e0a55833bb65]}
  - name: positive, by 0
    given: {t: [0x43461f5aa7cc449a]}
    expect: {t: [0x43461f5aa7cc449a, 0x43461f5aa7cc449a]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {t: [0x671839ea3ff38cf0, 25, 26, 27]}
    run: c.srli t#1, 16, ->t
    expect: {t: [0x671839ea3ff3, 0x671839ea3ff38cf0, 25, 26]}
  - name: full queues, U to T
    given: {t: [0xf5d1a34be11f1966, 25, 26, 27]}
    run: c.srli t#1, 29, ->t
    expect: {t: [0x7ae8d1a5f, 0xf5d1a34be11f1966, 25, 26]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x287671e22626a871]}
    run: "(c.srli t#1, 21, ->t)*2"
    expect: {t: [0xa1d9c, 0x143b38f1131, 0x287671e22626a871]}
  - name: all from t#4
    given: {t: [0xa9c4221d3e61b303]}
    run: c.srli t#1, 25, ->t
    expect: {t: [0x54e2110e9f, 0xa9c4221d3e61b303]}
  - name: all from u#1
    given: {t: [0x52c5f26756083cd5]}
    run: "(c.srli t#1, 3, ->t)*2"
    expect: {t: [0x14b17c99d5820f3, 0xa58be4ceac1079a, 0x52c5f26756083cd5]}
  - name: all from u#4
    given: {t: [0xd13be45cdf500960]}
    run: c.srli t#1, 4, ->t
    expect: {t: [0xd13be45cdf50096, 0xd13be45cdf500960]}
