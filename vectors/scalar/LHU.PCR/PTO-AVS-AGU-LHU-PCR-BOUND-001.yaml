id: PTO-AVS-AGU-LHU-PCR-BOUND-001
summary: LHU.PCR at the limits of its offset and of memory
instruction: LHU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc0ae4, memory: {0xae0: 730e}}
    run: lhu.pcr [0xffff], ->a0
    expect: {a0: 0xe73}
  - name: by the smallest
    given: {tpc: 0x40adc, memory: {0xadc: a59d}}
    run: lhu.pcr [-0x10000], ->a0
    expect: {a0: 0x9da5}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0xacc: a724}}
    run: lhu.pcr [0x273], ->a0
    expect: {a0: 0x24a7}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {ring: 1, memory: {0xffc: dd4a}}
    run: lhu.pcr [0x3bf], ->a0
    expect: {a0: 0x4add}
  - name: the end of an application's memory
    given: {ring: 2, memory: {0xbfc: 8bab}}
    run: lhu.pcr [0x2bf], ->a0
    expect: {a0: 0xab8b}
