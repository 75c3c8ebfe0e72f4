id: PTO-AVS-AGU-LH-PCR-BOUND-001
summary: LH.PCR at the limits of its offset and of memory
instruction: LH.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc05b4, memory: {0x5b0: 53b0}}
    run: lh.pcr [0xffff], ->a0
    expect: {a0: 0xffffffffffffb053}
  - name: by the smallest
    given: {tpc: 0x40868, memory: {0x868: 912a}}
    run: lh.pcr [-0x10000], ->a0
    expect: {a0: 0x2a91}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x8c4: 4bc3}}
    run: lh.pcr [0x1f1], ->a0
    expect: {a0: 0xffffffffffffc34b}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {ring: 1, memory: {0xffc: 4dc6}}
    run: lh.pcr [0x3bf], ->a0
    expect: {a0: 0xffffffffffffc64d}
  - name: the end of an application's memory
    given: {ring: 2, memory: {0xbfc: 955c}}
    run: lh.pcr [0x2bf], ->a0
    expect: {a0: 0x5c95}
