id: PTO-AVS-AGU-HL-LD-PCR-BOUND-001
summary: "HL.LD.PCR: offsets, crossings, last places"
instruction: HL.LD.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: hl.ld.pcr [0x100], ->a0
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc000064c, memory: {0x648: b5e587883cc99782}}
    run: hl.ld.pcr [0xfffffff], ->a0
    expect: {a0: 0x8297c93c8887e5b5}
  - name: by the smallest
    given: {tpc: 0x400007f0, memory: {0x7f0: 1f5ed01a6f21dfa9}}
    run: hl.ld.pcr [-0x10000000], ->a0
    expect: {a0: 0xa9df216f1ad05e1f}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x9a0: 35ab732c01571270}}
    run: hl.ld.pcr [0x228], ->a0
    expect: {a0: 0x701257012c73ab35}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, memory: {0x540: 4718acfb90a4726a}}
    expect: {a0: 0x6a72a490fbac1847}
  - name: down across a line
    given: {tpc: 0xe78, memory: {0xa78: cbba80a34438fe42}}
    run: hl.ld.pcr [-0x100], ->a0
    expect: {a0: 0x42fe3844a380bacb}
  - name: up across a page
    given: {tpc: 0x4c00, memory_size: 32768, memory: {0x5000: 073e874aa9babdb7}}
    expect: {a0: 0xb7bdbaa94a873e07}
  - name: down across a page
    given: {tpc: 0xf3f8, memory_size: 65536, memory: {0xeff8: 3fc90c4cce59c1e3}}
    run: hl.ld.pcr [-0x100], ->a0
    expect: {a0: 0xe3c159ce4c0cc93f}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {ring: 1, memory: {0xff8: 89645f1cc498e6af}}
    run: hl.ld.pcr [0x3be], ->a0
    expect: {a0: 0xafe698c41c5f6489}
  - name: the end of an application's memory
    given: {ring: 9, memory: {0xbf8: b158251996457829}}
    run: hl.ld.pcr [0x2be], ->a0
    expect: {a0: 0x29784596192558b1}
