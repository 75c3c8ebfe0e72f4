id: PTO-AVS-SCALAR-SWAPH-RESULT-001
summary: "SWAPH: elements, lanes, crossings, last places"
instruction: SWAPH
origin: avs fill, with the model's results
run: swaph [a0], a1, ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x8b4, a1: 0xfb04c24672e37fff, memory: {0x8b2: c32a0080442f}}
    expect: {a2: 0x8000, memory: {0x8b4: ff7f}}
  - name: the largest
    given: {a0: 0x87a, a1: 0x19de36b11dab8000, memory: {0x878: 7620ff7f9ef2}}
    expect: {a2: 0x7fff, memory: {0x87a: 0080}}
  - name: zero
    given: {a0: 0x4a8, a1: 0x28d8ef0dffb9ffff, memory: {0x4a6: d98e00009c88}}
    expect: {a2: 0, memory: {0x4a8: ffff}}
  - name: all ones
    given: {a0: 0x7f8, a1: 0xaaa8624999350000, memory: {0x7f6: 0c86ffff9adc}}
    expect: {a2: 0xffff, memory: {0x7f8: 0000}}
  - name: mixed bytes
    given: {a0: 0x608, a1: 0xe0e8d90d861d3e0d, memory: {0x606: 41a4f2c1024e}}
    expect: {a2: 0xc1f2, memory: {0x608: 0d3e}}
  - name: their complement
    given: {a0: 0x59e, a1: 0x2bd57b433189c1f2, memory: {0x59c: 46070d3ee31b}}
    expect: {a2: 0x3e0d, memory: {0x59e: f2c1}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0xebce5e84bfa06fd4, a2: 0x622, a3: 0xc09b92a19f75768e, a5: 0x644, a6: 0x4ea2fa01d007e175, ra: 0x666, s0: 0x502fb8d29c2a6791, s2: 0x688, s3: 0xdaf81dcbecf4a7c2, s5: 0x6aa, s6: 0x7b74089ecac12e03, s8: 0x6cc, x0: 0xa750e55fb5ff9792, memory: {0x600: 03ad, 0x622: af93, 0x644: 4a95, 0x666: 94c0, 0x688: c894, 0x6aa: e91e, 0x6cc: 6173}}
    run: |
      swaph.aqf [sp], a0, ->a1
      swaph.aqrl [a2], a3, ->a4
      swaph.rl [a5], a6, ->a7
      swaph.aq [ra], s0, ->s1
      swaph.rlf [s2], s3, ->s4
      swaph.aq [s5], s6, ->s7
      swaph.aq [s8], x0, ->x1
    expect: {a1: 0xad03, a4: 0x93af, a7: 0x954a, s1: 0xc094, s4: 0x94c8, s7: 0x1ee9, x1: 0x7361, memory: {0x600: d46f, 0x622: 8e76, 0x644: 75e1, 0x666: 9167, 0x688: c2a7, 0x6aa: 032e, 0x6cc: 9297}}
  - name: at byte 14
    given: {sp: 0x6ee, a0: 0x301e5af3bf6b76ba, memory: {0x6ee: c1fb}}
    run: swaph.aqrlf [sp], a0, ->a1
    expect: {a1: 0xfbc1, memory: {0x6ee: ba76}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: -91}
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0xc9c0fc29ce46e045, memory: {0x540: 6580}}
    run: swaph.aqrlf [a0], a1, ->a2
    expect: {a2: 0x8065, memory: {0x540: 45e0}}
  - name: at the end of a line
    given: {a0: 0xa7e, a1: 0x9a760bc1ca44d115, memory: {0xa7e: 959f}}
    run: swaph.f [a0], a1, ->a2
    expect: {a2: 0x9f95, memory: {0xa7e: 15d1}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0xb968653461fb9383, memory_size: 32768, memory: {0x5000: 28fe}}
    run: swaph.rlf [a0], a1, ->a2
    expect: {a2: 0xfe28, memory: {0x5000: 8393}}
  - name: at the end of a page
    given: {a0: 0xeffe, a1: 0xb612cf7b738fe907, memory_size: 65536, memory: {0xeffe: 9354}}
    expect: {a2: 0x5493, memory: {0xeffe: 07e9}}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffe, a1: 0x4b9effcdd34326e, ring: 1, memory: {0xffe: 806f}}
    run: swaph.aqrl [a0], a1, ->a2
    expect: {a2: 0x6f80, memory: {0xffe: 6e32}}
  - name: the end of an application's memory
    given: {a0: 0xbfe, a1: 0x5657c8edff1dbeff, ring: 3, memory: {0xbfe: 0a40}}
    run: swaph.aq [a0], a1, ->a2
    expect: {a2: 0x400a, memory: {0xbfe: ffbe}}
