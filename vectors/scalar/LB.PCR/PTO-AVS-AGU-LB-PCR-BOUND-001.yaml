id: PTO-AVS-AGU-LB-PCR-BOUND-001
summary: LB.PCR at the limits of its offset and of memory
instruction: LB.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc04c8, memory: {0x4c4: d3}}
    run: lb.pcr [0xffff], ->a0
    expect: {a0: -45}
  - name: by the smallest
    given: {tpc: 0x40ad4, memory: {0xad4: ff}}
    run: lb.pcr [-0x10000], ->a0
    expect: {a0: -1}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x774: 07}}
    run: lb.pcr [0x19d], ->a0
    expect: {a0: 7}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {ring: 1, memory: {0xffc: 05}}
    run: lb.pcr [0x3bf], ->a0
    expect: {a0: 5}
  - name: the end of an application's memory
    given: {ring: 2, memory: {0xbfc: 9d}}
    run: lb.pcr [0x2bf], ->a0
    expect: {a0: -99}
