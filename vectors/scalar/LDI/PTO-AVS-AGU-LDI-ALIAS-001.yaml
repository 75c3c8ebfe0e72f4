id: PTO-AVS-AGU-LDI-ALIAS-001
summary: "LDI: routing, aliasing, nowhere, every code"
instruction: LDI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x818], u: [28, 29, 30, 31], memory: {0x7d0: 21ab64613d212e26}}
    run: ldi [t#4, -9], ->u
    expect: {u: [0x262e213d6164ab21, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x9f0], memory: {0x990: f5624b1d6133529d}}
    run: ldi [u#4, -12], ->t
    expect: {t: [0x9d5233611d4b62f5, 24, 25, 26]}
  - name: U to U
    given: {u: [0x6b8], memory: {0x6e8: dd07381cbe5751bb}}
    run: ldi [u#1, 6], ->u
    expect: {u: [0xbb5157be1c3807dd, 0x6b8]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x698, memory: {0x6d8: db4fe9b700ee5b82}}
    run: ldi [x3, 8], ->x3
    expect: {x3: 0x825bee00b7e94fdb}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x818: ed018b0ceda98446}}
    run: ldi [zero, 0x103], ->a0
    expect: {a0: 0x4684a9ed0c8b01ed}
  - name: RegDst is zero
    given: {a0: 0xa68, memory: {0xa38: cd2428ef16b17962}}
    run: ldi [a0, -6], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xac0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa98: bf967555cddd79f3}}
    run: |
      ldi [a0, -5], ->discard28
      ldi [a0, -5], ->discard29
      ldi [a0, -5], ->discard27
      ldi [a0, -5], ->discard25
      ldi [a0, -5], ->discard26
      ldi [a0, -5], ->discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0xab0, a0: 0xa00, a1: 0x6d0, a2: 0xffffffffffffc590, a3: 0x4508, a4: 0x9f8, a5: 0x988, a6: 0x4a0, a7: 0x568, ra: 0x528, s0: 0x530, memory: {0x4a8: a5c1a19634bcb667, 0x508: f5e68758e2eb6139, 0x538: 45c211b6fc0a09c3, 0x588: 0bc41646be2b4f09, 0x5a0: 2710b9cc38b8f16e, 0x6c8: a107b584614ce753, 0x6e0: b3987b704dfa7772, 0x928: 4dc293afcdc1b962, 0x9f0: a380d61dea01d478, 0xa08: 5dcf4d89e7a4c523, 0xab0: ed5aadb80490f056}}
    run: |
      ldi [zero, 220], ->s1
      ldi [sp, 0], ->s2
      ldi [a0, 1], ->s3
      ldi [a1, -1], ->s4
      ldi [a2, 0x7ff], ->s5
      ldi [a3, -0x800], ->s6
      ldi [a4, -1], ->s7
      ldi [a5, -12], ->s8
      ldi [a6, 1], ->x0
      ldi [a7, 7], ->x1
      ldi [ra, 2], ->x2
      ldi [s0, -5], ->x3
    expect: {s1: 0x7277fa4d707b98b3, s2: 0x56f09004b8ad5aed, s3: 0x23c5a4e7894dcf5d, s4: 0x53e74c6184b507a1, s5: 0x94f2bbe4616c40b, s6: 0x3961ebe25887e6f5, s7: 0x78d401ea1dd680a3, s8: 0x62b9c1cdaf93c24d, x0: 0x67b6bc3496a1c1a5, x1: 0x6ef1b838ccb91027, x2: 0xc3090afcb611c245, x3: 0x3961ebe25887e6f5}
  - name: turns 12 to 23
    given: {s1: 0x858, s2: 0x7b8, s3: 0xa20, s4: 0x808, s5: 0x5f8, s6: 0x648, s7: 0x590, s8: 0x828, x0: 0x9a0, x1: 0x970, x2: 0x680, x3: 0x4d0, memory: {0x468: 632a39688adf8385, 0x570: 552c85f9c0036a1e, 0x590: d19e80c643affecd, 0x650: 7106b3473e566379, 0x668: 8702055511c8b9bd, 0x790: 0356c0270725cda1, 0x810: 19cba9fb678ffdfb, 0x870: 1581645e5614b5c8, 0x8c0: cde22843a439135f, 0x968: afe7bddc9dd0f1f1, 0x988: 45c490c06164af65, 0xa40: 393138a2ad2ba998}}
    run: |
      ldi [s1, 13], ->zero
      ldi [s2, -5], ->sp
      ldi [s3, 4], ->a0
      ldi [s4, 1], ->a1
      ldi [s5, -13], ->a2
      ldi [s6, 1], ->a3
      ldi [s7, -4], ->a4
      ldi [s8, 9], ->a5
      ldi [x0, -3], ->a6
      ldi [x1, -1], ->a7
      ldi [x2, -3], ->ra
      ldi [x3, -13], ->s0
    expect: {sp: 0xa1cd250727c05603, a0: 0x98a92bada2383139, a1: 0xfbfd8f67fba9cb19, a2: 0xcdfeaf43c6809ed1, a3: 0x7963563e47b30671, a4: 0x1e6a03c0f9852c55, a5: 0xc8b514565e648115, a6: 0x65af6461c090c445, a7: 0xf1f1d09ddcbde7af, ra: 0xbdb9c81155050287, s0: 0x8583df8a68392a63}
  - name: turns 24 to 31
    given: {t: [0x850, 0x9b8, 0xa08, 0x518], u: [0xa48, 0xab0, 0x940, 0x748], memory: {0x4f8: ff747948baab7cc1, 0x730: efee3cae2c689627, 0x888: 712a1a31a322c5e0, 0x9b8: af185be0b260f129, 0x9c8: 61e1311c4a0a1d08, 0x9e0: b7609635d8190d56, 0x9f0: ef6698db132c6e9b, 0xac8: b33375cc897ef17f}}
    run: |
      ldi [t#1, 7], ->s1
      ldi [t#2, 2], ->s2
      ldi [t#3, -3], ->s3
      ldi [t#4, -4], ->s4
      ldi [u#1, -13], ->s5
      ldi [u#2, 3], ->s6
      ldi [u#3, 15], ->s7
      ldi [u#4, -3], ->s8
    expect: {s1: 0xe0c522a3311a2a71, s2: 0x81d0a4a1c31e161, s3: 0x9b6e2c13db9866ef, s4: 0xc17cabba487974ff, s5: 0x560d19d8359660b7, s6: 0x7ff17e89cc7533b3, s7: 0x29f160b2e05b18af, s8: 0x2796682cae3ceeef}
