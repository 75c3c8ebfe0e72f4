id: PTO-AVS-AGU-SH-PCR-BOUND-001
summary: "SH.PCR: offsets, crossings, last places"
instruction: SH.PCR
origin: avs fill, with the model's results
run: sh.pcr a0, [0x100]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc07ec, a0: 0xf9d317d80bbda5f3, memory: {0x7e8: 915e}}
    run: sh.pcr a0, [0xffff]
    expect: {memory: {0x7e8: f3a5}}
  - name: by the smallest
    given: {tpc: 0x40790, a0: 0xab77371f1d24316f, memory: {0x790: ffe0}}
    run: sh.pcr a0, [-0x10000]
    expect: {memory: {0x790: 6f31}}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, a0: 0xbfe945bade716677, memory: {0x5ac: 9910}}
    run: sh.pcr a0, [0x12b]
    expect: {memory: {0x5ac: 7766}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, a0: 0xfdb0aa91c388bee7, memory: {0x540: 896d}}
    expect: {memory: {0x540: e7be}}
  - name: down across a line
    given: {tpc: 0xe7c, a0: 0x64f4bfafd65aadf7, memory: {0xa7c: 9981}}
    run: sh.pcr a0, [-0x100]
    expect: {memory: {0xa7c: f7ad}}
  - name: up across a page
    given: {tpc: 0x4c00, a0: 0x70ecbddf7f7948a1, memory_size: 32768, memory: {0x5000: 132e}}
    expect: {memory: {0x5000: a148}}
  - name: down across a page
    given: {tpc: 0xf3fc, a0: 0x4d9e3e62a0364d44, memory_size: 65536, memory: {0xeffc: 3d75}}
    run: sh.pcr a0, [-0x100]
    expect: {memory: {0xeffc: 444d}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x27697b479a592f33, memory: {0xffc: e5f7}}
    run: sh.pcr a0, [0x3bf]
    expect: {memory: {0xffc: 332f}}
  - name: the end of an application's memory
    given: {a0: 0x7eb8bb0722b0f307, ring: 13, memory: {0xbfc: 65e4}}
    run: sh.pcr a0, [0x2bf]
    expect: {memory: {0xbfc: 07f3}}
