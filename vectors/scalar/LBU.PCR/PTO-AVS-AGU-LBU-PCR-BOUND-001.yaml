id: PTO-AVS-AGU-LBU-PCR-BOUND-001
summary: LBU.PCR at the limits of its offset and of memory
instruction: LBU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc0744, memory: {0x740: 95}}
    run: lbu.pcr [0xffff], ->a0
    expect: {a0: 0x95}
  - name: by the smallest
    given: {tpc: 0x404f4, memory: {0x4f4: 33}}
    run: lbu.pcr [-0x10000], ->a0
    expect: {a0: 51}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x71c: 9f}}
    run: lbu.pcr [0x187], ->a0
    expect: {a0: 0x9f}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {memory: {0xffc: fb}}
    run: lbu.pcr [0x3bf], ->a0
    expect: {a0: 0xfb}
  - name: the end of an application's memory
    given: {ring: 2, memory: {0xbfc: b3}}
    run: lbu.pcr [0x2bf], ->a0
    expect: {a0: 0xb3}
