id: PTO-AVS-AGU-HL-SDI-PR-BOUND-001
summary: HL.SDI.PR at the limits of its offset and of memory
instruction: HL.SDI.PR
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xa7216421bb882833, a1: 0x840, memory: {0x840: 1de2ef6f986f0de4}}
    run: hl.sdi.pr a0, [a1, 0], ->a2
    expect: {a2: 0x840, memory: {0x840: 332888bb216421a7}}
  - name: by -1
    given: {a0: 0x9fece0784e495e12, a1: 0x8f8, memory: {0x8f0: 436cd37838427c96}}
    run: hl.sdi.pr a0, [a1, -1], ->a2
    expect: {a2: 0x8f0, memory: {0x8f0: 125e494e78e0ec9f}}
  - name: by the largest
    given: {a0: 0xec852cfae8c34226, a1: 0xfffffffffff809a8, memory: {0x9a0: 4352dfcc12cc509b}}
    run: hl.sdi.pr a0, [a1, 0xffff], ->a2
    expect: {a2: 0x9a0, memory: {0x9a0: 2642c3e8fa2c85ec}}
  - name: by the smallest
    given: {a0: 0x61a6626b1e2e0c13, a1: 0x807e8, memory: {0x7e8: c7445a75defab207}}
    run: hl.sdi.pr a0, [a1, -0x10000], ->a2
    expect: {a2: 0x7e8, memory: {0x7e8: 130c2e1e6b62a661}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x62fa1a9cb6e86ec5, a1: 0x1070, ring: 1, memory: {0xff8: 01ebfbd70d4ababd}}
    run: hl.sdi.pr a0, [a1, -15], ->a2
    expect: {a2: 0xff8, memory: {0xff8: c56ee8b69c1afa62}}
  - name: the end of an application's memory
    given: {a0: 0x5ddfdd1d24bef753, a1: 0xba8, ring: 4, memory: {0xbf8: 21ebafb1ac484b0e}}
    run: hl.sdi.pr a0, [a1, 10], ->a2
    expect: {a2: 0xbf8, memory: {0xbf8: 53f7be241ddddf5d}}
