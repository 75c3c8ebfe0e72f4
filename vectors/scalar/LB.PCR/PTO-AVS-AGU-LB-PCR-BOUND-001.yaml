id: PTO-AVS-AGU-LB-PCR-BOUND-001
summary: "LB.PCR: offsets, crossings, last places"
instruction: LB.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: lb.pcr [0x100], ->a0
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc06bc, memory: {0x6b8: 89}}
    run: lb.pcr [0xffff], ->a0
    expect: {a0: -119}
  - name: by the smallest
    given: {tpc: 0x40940, memory: {0x940: 09}}
    run: lb.pcr [-0x10000], ->a0
    expect: {a0: 9}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x4e8: 01}}
    run: lb.pcr [250], ->a0
    expect: {a0: 1}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, memory: {0x540: 63}}
    expect: {a0: 99}
  - name: down across a line
    given: {tpc: 0xe7c, memory: {0xa7c: c7}}
    run: lb.pcr [-0x100], ->a0
    expect: {a0: -57}
  - name: up across a page
    given: {tpc: 0x4c00, memory_size: 32768, memory: {0x5000: 25}}
    expect: {a0: 37}
  - name: down across a page
    given: {tpc: 0xf3fc, memory_size: 65536, memory: {0xeffc: 87}}
    run: lb.pcr [-0x100], ->a0
    expect: {a0: -121}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {memory: {0xffc: fb}}
    run: lb.pcr [0x3bf], ->a0
    expect: {a0: -5}
  - name: the end of an application's memory
    given: {ring: 2, memory: {0xbfc: 1b}}
    run: lb.pcr [0x2bf], ->a0
    expect: {a0: 27}
