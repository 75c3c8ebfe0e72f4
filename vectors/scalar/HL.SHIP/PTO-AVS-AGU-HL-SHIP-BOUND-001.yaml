id: PTO-AVS-AGU-HL-SHIP-BOUND-001
summary: HL.SHIP at the limits of its offset and of memory
instruction: HL.SHIP
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xa67244293d087a9a, a1: 0xee71aa6581369bdc, a2: 0x8c0, memory: {0x8c0: c5b92dc6}}
    run: hl.ship a0, a1, [a2, 0]
    expect: {memory: {0x8c0: 9a7adc9b}}
  - name: by -1
    given: {a0: 0xdf52178e06be1c91, a1: 0xd3066aab56ba8f77, a2: 0x848, memory: {0x846: 796c7d83}}
    run: hl.ship a0, a1, [a2, -1]
    expect: {memory: {0x846: 911c778f}}
  - name: by the largest
    given: {a0: 0xa86cc72fede7c99, a1: 0x66de927f7e1c0e6, a2: 0xfffffffffffe0874, memory: {0x872: db539507}}
    run: hl.ship a0, a1, [a2, 0xffff]
    expect: {memory: {0x872: 997ce6c0}}
  - name: by the smallest
    given: {a0: 0x33562fcdaebc206, a1: 0xbc866a905fbfe481, a2: 0x2091c, memory: {0x91c: b39d9bfd}}
    run: hl.ship a0, a1, [a2, -0x10000]
    expect: {memory: {0x91c: 06c281e4}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x23014bd971d80518, a1: 0x179362175ea43f9b, a2: 0xfe0, ring: 1, memory: {0xffc: a965efcc}}
    run: hl.ship a0, a1, [a2, 14]
    expect: {memory: {0xffc: 18059b3f}}
  - name: the end of an application's memory
    given: {a0: 0x6a8c0baefd0596cc, a1: 0x91718c3bb5fcd436, a2: 0xc16, ring: 2, memory: {0xbfc: db3b596f}}
    run: hl.ship a0, a1, [a2, -13]
    expect: {memory: {0xbfc: cc9636d4}}
