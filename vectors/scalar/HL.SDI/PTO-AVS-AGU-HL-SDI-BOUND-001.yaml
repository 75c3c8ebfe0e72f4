id: PTO-AVS-AGU-HL-SDI-BOUND-001
summary: HL.SDI at the limits of its offset and of memory
instruction: HL.SDI
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xce207771f01f64d3, a1: 0x738, memory: {0x738: dfa0cf13cf314f44}}
    run: hl.sdi a0, [a1, 0]
    expect: {memory: {0x738: d3641ff0717720ce}}
  - name: by -1
    given: {a0: 0x10b078b9e191b9fb, a1: 0xa50, memory: {0xa48: 277e158cd1544d06}}
    run: hl.sdi a0, [a1, -1]
    expect: {memory: {0xa48: fbb991e1b978b010}}
  - name: by the largest
    given: {a0: 0x8226fe81094f31ce, a1: 0xffffffffff000850, memory: {0x848: 9523f6d660d1575a}}
    run: hl.sdi a0, [a1, 0x1fffff]
    expect: {memory: {0x848: ce314f0981fe2682}}
  - name: by the smallest
    given: {a0: 0x7eefa96d249f6272, a1: 0x1000988, memory: {0x988: 2be9c62147417c77}}
    run: hl.sdi a0, [a1, -0x200000]
    expect: {memory: {0x988: 72629f246da9ef7e}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x9cde17365b65d392, a1: 0xf90, ring: 1, memory: {0xff8: 1d405a3e02c7a5ef}}
    run: hl.sdi a0, [a1, 13]
    expect: {memory: {0xff8: 92d3655b3617de9c}}
  - name: the end of an application's memory
    given: {a0: 0x374dd4e45ac97b25, a1: 0xc38, ring: 2, memory: {0xbf8: 3bdc4eacd7d56d62}}
    run: hl.sdi a0, [a1, -8]
    expect: {memory: {0xbf8: 257bc95ae4d44d37}}
