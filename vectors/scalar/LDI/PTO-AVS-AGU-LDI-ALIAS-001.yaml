id: PTO-AVS-AGU-LDI-ALIAS-001
summary: "LDI: routing, aliasing, nowhere, every code"
instruction: LDI
origin: avs fill, with the model's results
expect: {}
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
    given: {a0: -91, memory: {0x40: ed018b0ceda98446}}
    run: ldi [zero, 8], ->a0
    expect: {a0: 0x4684a9ed0c8b01ed}
  - name: RegDst is zero
    given: {a0: 0xac0, memory: {0xa78: d5407effbe31d39f}}
    run: ldi [a0, -9], ->zero
  - name: discard codes
    given: {a0: 0xa68, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa38: cd2428ef16b17962}}
    run: ldi [a0, -6], ->discard26; ldi [a0, -6], ->discard28; ldi [a0, -6], ->discard25; ldi [a0, -6], ->discard24; ldi [a0, -6], ->discard27; ldi [a0, -6], ->discard29
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x6a0, a0: 0x480, a1: 0x880, a2: 0x910, a3: 0xffffffffffffc758, a4: 0x48e8, a5: 0x9f8, a6: 0x988, a7: 0x4a0, ra: 0x568, s0: 0x528, memory: {0x480: 6910ed6ea5b2d104, 0x4a8: a5c1a19634bcb667, 0x538: 45c211b6fc0a09c3, 0x5a0: 2710b9cc38b8f16e, 0x6e0: 618fabcefa890f53, 0x750: 9dfe06192f4a79a8, 0x888: dd712ffc8721ac44, 0x8e8: 7b51d233047c6875, 0x908: 03b9d7765f0a7ef4, 0x928: 4dc293afcdc1b962, 0x9f0: a380d61dea01d478}}
    run: |
      ldi [sp, 8], ->s2
      ldi [a0, 0], ->s3
      ldi [a1, 1], ->s4
      ldi [a2, -1], ->s5
      ldi [a3, 0x7ff], ->s6
      ldi [a4, -0x800], ->s7
      ldi [a5, -1], ->s8
      ldi [a6, -12], ->x0
      ldi [a7, 1], ->x1
      ldi [ra, 7], ->x2
      ldi [s0, 2], ->x3
    expect: {s2: 0x530f89faceab8f61, s3: 0x4d1b2a56eed1069, s4: 0x44ac2187fc2f71dd, s5: 0xf47e0a5f76d7b903, s6: 0xa8794a2f1906fe9d, s7: 0x75687c0433d2517b, s8: 0x78d401ea1dd680a3, x0: 0x62b9c1cdaf93c24d, x1: 0x67b6bc3496a1c1a5, x2: 0x6ef1b838ccb91027, x3: 0xc3090afcb611c245}
  - name: turns 11 to 21
    given: {s1: 0x530, s2: 0x858, s3: 0x7b8, s4: 0xa20, s5: 0x808, s6: 0x5f8, s7: 0x648, s8: 0x590, x0: 0x828, x1: 0x9a0, x2: 0x970, memory: {0x508: f5e68758e2eb6139, 0x570: 552c85f9c0036a1e, 0x590: d19e80c643affecd, 0x650: 7106b3473e566379, 0x790: 0356c0270725cda1, 0x810: 19cba9fb678ffdfb, 0x870: 1581645e5614b5c8, 0x8c0: cde22843a439135f, 0x968: afe7bddc9dd0f1f1, 0x988: 45c490c06164af65, 0xa40: 393138a2ad2ba998}}
    run: |
      ldi [s1, -5], ->sp
      ldi [s2, 13], ->a0
      ldi [s3, -5], ->a1
      ldi [s4, 4], ->a2
      ldi [s5, 1], ->a3
      ldi [s6, -13], ->a4
      ldi [s7, 1], ->a5
      ldi [s8, -4], ->a6
      ldi [x0, 9], ->a7
      ldi [x1, -3], ->ra
      ldi [x2, -1], ->s0
    expect: {sp: 0x3961ebe25887e6f5, a0: 0x5f1339a44328e2cd, a1: 0xa1cd250727c05603, a2: 0x98a92bada2383139, a3: 0xfbfd8f67fba9cb19, a4: 0xcdfeaf43c6809ed1, a5: 0x7963563e47b30671, a6: 0x1e6a03c0f9852c55, a7: 0xc8b514565e648115, ra: 0x65af6461c090c445, s0: 0xf1f1d09ddcbde7af}
  - name: turns 22 to 31
    given: {sp: 0x4d0, x3: 0x680, t: [0x850, 0x9b8, 0xa08, 0x518], u: [0xa48, 0xab0, 0x940, 0x748], memory: {0x468: 632a39688adf8385, 0x4f8: ff747948baab7cc1, 0x668: 8702055511c8b9bd, 0x730: efee3cae2c689627, 0x888: 712a1a31a322c5e0, 0x9b8: af185be0b260f129, 0x9c8: 61e1311c4a0a1d08, 0x9e0: b7609635d8190d56, 0x9f0: ef6698db132c6e9b, 0xac8: b33375cc897ef17f}}
    run: |
      ldi [x3, -3], ->s1
      ldi [sp, -13], ->s2
      ldi [t#1, 7], ->s3
      ldi [t#2, 2], ->s4
      ldi [t#3, -3], ->s5
      ldi [t#4, -4], ->s6
      ldi [u#1, -13], ->s7
      ldi [u#2, 3], ->s8
      ldi [u#3, 15], ->x0
      ldi [u#4, -3], ->x1
    expect: {s1: 0xbdb9c81155050287, s2: 0x8583df8a68392a63, s3: 0xe0c522a3311a2a71, s4: 0x81d0a4a1c31e161, s5: 0x9b6e2c13db9866ef, s6: 0xc17cabba487974ff, s7: 0x560d19d8359660b7, s8: 0x7ff17e89cc7533b3, x0: 0x29f160b2e05b18af, x1: 0x2796682cae3ceeef}
