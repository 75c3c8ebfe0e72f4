id: PTO-AVS-AGU-LHU-PCR-BOUND-001
summary: "LHU.PCR: offsets, crossings, last places"
instruction: LHU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: lhu.pcr [0x100], ->a0
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc0aa8, memory: {0xaa4: cf79}}
    run: lhu.pcr [0xffff], ->a0
    expect: {a0: 0x79cf}
  - name: by the smallest
    given: {tpc: 0x40568, memory: {0x568: f5d2}}
    run: lhu.pcr [-0x10000], ->a0
    expect: {a0: 0xd2f5}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x560: f122}}
    run: lhu.pcr [0x118], ->a0
    expect: {a0: 0x22f1}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, memory: {0x540: d14e}}
    expect: {a0: 0x4ed1}
  - name: down across a line
    given: {tpc: 0xe7c, memory: {0xa7c: 93ee}}
    run: lhu.pcr [-0x100], ->a0
    expect: {a0: 0xee93}
  - name: up across a page
    given: {tpc: 0x4c00, memory_size: 32768, memory: {0x5000: 0bbc}}
    expect: {a0: 0xbc0b}
  - name: down across a page
    given: {tpc: 0xf3fc, memory_size: 65536, memory: {0xeffc: 392f}}
    run: lhu.pcr [-0x100], ->a0
    expect: {a0: 0x2f39}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {memory: {0xffc: 9db2}}
    run: lhu.pcr [0x3bf], ->a0
    expect: {a0: 0xb29d}
  - name: the end of an application's memory
    given: {ring: 2, memory: {0xbfc: 1b58}}
    run: lhu.pcr [0x2bf], ->a0
    expect: {a0: 0x581b}
