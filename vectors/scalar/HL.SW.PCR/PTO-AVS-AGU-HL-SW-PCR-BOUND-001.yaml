id: PTO-AVS-AGU-HL-SW-PCR-BOUND-001
summary: "HL.SW.PCR: offsets, crossings, last places"
instruction: HL.SW.PCR
origin: avs fill, with the model's results
run: hl.sw.pcr a0, [0x100]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc00004a4, a0: 0xd85553d02efd7efa, memory: {0x4a0: 5b609444}}
    run: hl.sw.pcr a0, [0xfffffff]
    expect: {memory: {0x4a0: fa7efd2e}}
  - name: by the smallest
    given: {tpc: 0x400004c8, a0: 0x4eb0f002ddd530a7, memory: {0x4c8: 2781c1a7}}
    run: hl.sw.pcr a0, [-0x10000000]
    expect: {memory: {0x4c8: a730d5dd}}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, a0: 0x414e530c746222fb, memory: {0x9c8: 81ef45be}}
    run: hl.sw.pcr a0, [0x232]
    expect: {memory: {0x9c8: fb226274}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, a0: 0x3b60ef3cd6c61b15, memory: {0x540: 773e2985}}
    expect: {memory: {0x540: 151bc6d6}}
  - name: down across a line
    given: {tpc: 0xe7c, a0: 0xed233ad37673e1d3, memory: {0xa7c: cf0cd50c}}
    run: hl.sw.pcr a0, [-0x100]
    expect: {memory: {0xa7c: d3e17376}}
  - name: up across a page
    given: {tpc: 0x4c00, a0: 0xd6e1840b6c4ee050, memory_size: 32768, memory: {0x5000: 5be3552e}}
    expect: {memory: {0x5000: 50e04e6c}}
  - name: down across a page
    given: {tpc: 0xf3fc, a0: 0xb61cb6ca8adf364, memory_size: 65536, memory: {0xeffc: 17f5cd31}}
    run: hl.sw.pcr a0, [-0x100]
    expect: {memory: {0xeffc: 64f3ada8}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x8a4c77c9095ba271, memory: {0xffc: a7067956}}
    run: hl.sw.pcr a0, [0x3bf]
    expect: {memory: {0xffc: 71a25b09}}
  - name: the end of an application's memory
    given: {a0: 0x17063b549f1327e8, ring: 2, memory: {0xbfc: e9547fe7}}
    run: hl.sw.pcr a0, [0x2bf]
    expect: {memory: {0xbfc: e827139f}}
