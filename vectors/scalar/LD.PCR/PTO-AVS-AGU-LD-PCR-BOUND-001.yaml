id: PTO-AVS-AGU-LD-PCR-BOUND-001
summary: LD.PCR at the limits of its offset and of memory
instruction: LD.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc0a54, memory: {0xa50: e90d77923f647edc}}
    run: ld.pcr [0xffff], ->a0
    expect: {a0: 0xdc7e643f92770de9}
  - name: by the smallest
    given: {tpc: 0x40a50, memory: {0xa50: 9157cf3e0fc2f570}}
    run: ld.pcr [-0x10000], ->a0
    expect: {a0: 0x70f5c20f3ecf5791}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0xaa0: 6d7663e50e5d2a49}}
    run: ld.pcr [0x268], ->a0
    expect: {a0: 0x492a5d0ee563766d}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {memory: {0xff8: b78afd917834301c}}
    run: ld.pcr [0x3be], ->a0
    expect: {a0: 0x1c30347891fd8ab7}
  - name: the end of an application's memory
    given: {ring: 11, memory: {0xbf8: 01d06a97b655f8e7}}
    run: ld.pcr [0x2be], ->a0
    expect: {a0: 0xe7f855b6976ad001}
