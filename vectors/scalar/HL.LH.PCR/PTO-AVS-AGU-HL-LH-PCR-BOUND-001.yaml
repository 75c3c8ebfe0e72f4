id: PTO-AVS-AGU-HL-LH-PCR-BOUND-001
summary: "HL.LH.PCR: offsets, crossings, last places"
instruction: HL.LH.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: hl.lh.pcr [0x100], ->a0
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc00004cc, memory: {0x4c8: 1d4f}}
    run: hl.lh.pcr [0xfffffff], ->a0
    expect: {a0: 0x4f1d}
  - name: by the smallest
    given: {tpc: 0x40000660, memory: {0x660: bbc1}}
    run: hl.lh.pcr [-0x10000000], ->a0
    expect: {a0: 0xffffffffffffc1bb}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0xab0: fd86}}
    run: hl.lh.pcr [0x26c], ->a0
    expect: {a0: 0xffffffffffff86fd}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, memory: {0x540: 5fc5}}
    expect: {a0: 0xffffffffffffc55f}
  - name: down across a line
    given: {tpc: 0xe7c, memory: {0xa7c: e92a}}
    run: hl.lh.pcr [-0x100], ->a0
    expect: {a0: 0x2ae9}
  - name: up across a page
    given: {tpc: 0x4c00, memory_size: 32768, memory: {0x5000: a515}}
    expect: {a0: 0x15a5}
  - name: down across a page
    given: {tpc: 0xf3fc, memory_size: 65536, memory: {0xeffc: b7f9}}
    run: hl.lh.pcr [-0x100], ->a0
    expect: {a0: 0xfffffffffffff9b7}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {memory: {0xffc: ff40}}
    run: hl.lh.pcr [0x3bf], ->a0
    expect: {a0: 0x40ff}
  - name: the end of an application's memory
    given: {ring: 4, memory: {0xbfc: fd39}}
    run: hl.lh.pcr [0x2bf], ->a0
    expect: {a0: 0x39fd}
