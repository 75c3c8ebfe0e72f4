id: PTO-AVS-AGU-LWU-PCR-BOUND-001
summary: LWU.PCR at the limits of its offset and of memory
instruction: LWU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc0838, memory: {0x834: eb82570b}}
    run: lwu.pcr [0xffff], ->a0
    expect: {a0: 0xb5782eb}
  - name: by the smallest
    given: {tpc: 0x406a4, memory: {0x6a4: 214fd070}}
    run: lwu.pcr [-0x10000], ->a0
    expect: {a0: 0x70d04f21}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x4a4: 2df71389}}
    run: lwu.pcr [233], ->a0
    expect: {a0: 0x8913f72d}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {memory: {0xffc: 3d1502ef}}
    run: lwu.pcr [0x3bf], ->a0
    expect: {a0: 0xef02153d}
  - name: the end of an application's memory
    given: {ring: 10, memory: {0xbfc: 0b8f4e74}}
    run: lwu.pcr [0x2bf], ->a0
    expect: {a0: 0x744e8f0b}
