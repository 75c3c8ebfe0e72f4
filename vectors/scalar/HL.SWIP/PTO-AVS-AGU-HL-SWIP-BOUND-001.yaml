id: PTO-AVS-AGU-HL-SWIP-BOUND-001
summary: HL.SWIP at the limits of its offset and of memory
instruction: HL.SWIP
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x4355f6d5b6d1844e, a1: 0xfabaf5508b2a1f6d, a2: 0x958, memory: {0x958: 5921460893a2b67a}}
    run: hl.swip a0, a1, [a2, 0]
    expect: {memory: {0x958: 4e84d1b66d1f2a8b}}
  - name: by -1
    given: {a0: 0xfeff98813617d890, a1: 0x5145055184a59136, a2: 0x574, memory: {0x570: 31cd2b494721fdec}}
    run: hl.swip a0, a1, [a2, -1]
    expect: {memory: {0x570: 90d817363691a584}}
  - name: by the largest
    given: {a0: 0xd40d71f4897e7933, a1: 0x93d85dca03f2328b, a2: 0xfffffffffffc04a0, memory: {0x49c: e10d6088f1abfe4d}}
    run: hl.swip a0, a1, [a2, 0xffff]
    expect: {memory: {0x49c: 33797e898b32f203}}
  - name: by the smallest
    given: {a0: 0x7f01219528fd150c, a1: 0xd9cd1e66f7a9e036, a2: 0x40940, memory: {0x940: c5fe8a5d3562ff50}}
    run: hl.swip a0, a1, [a2, -0x10000]
    expect: {memory: {0x940: 0c15fd2836e0a9f7}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x6230d42c29e7194c, a1: 0x42c19015c063a2c6, a2: 0xfbc, memory: {0xff8: 6be580983b4efb27}}
    run: hl.swip a0, a1, [a2, 15]
    expect: {memory: {0xff8: 4c19e729c6a263c0}}
  - name: the end of an application's memory
    given: {a0: 0x717d38a9f7c9f0cd, a1: 0xea350dc1681335f3, a2: 0xc28, ring: 2, memory: {0xbf8: 431eb28aa1eff165}}
    run: hl.swip a0, a1, [a2, -12]
    expect: {memory: {0xbf8: cdf0c9f7f3351368}}
