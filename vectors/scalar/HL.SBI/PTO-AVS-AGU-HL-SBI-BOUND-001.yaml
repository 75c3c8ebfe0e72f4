id: PTO-AVS-AGU-HL-SBI-BOUND-001
summary: "HL.SBI: offsets, crossings, last places"
instruction: HL.SBI
origin: avs fill, with the model's results
run: hl.sbi a0, [a1, -1]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xe9c970b755de509c, a0: 0x5d7, a1: 0xf7f3cf8536ea22b7, a2: 0x540, a3: 0x1e8a88cfedb4c4d, a4: 0xad6, a5: 0xcdb8b981287fa214, a6: 0xffffffffffe0083d, a7: 0x7c8f5a801b051ed, ra: 0x200a6b, memory: {0x541: 8b, 0x5d7: d1, 0x83c: 11, 0xa6b: 97, 0xad5: 07}}
    run: hl.sbi sp, [a0, 0]; hl.sbi a1, [a2, 1]; hl.sbi a3, [a4, -1]; hl.sbi a5, [a6, 0x1fffff]; hl.sbi a7, [ra, -0x200000]
    expect: {memory: {0x541: b7, 0x5d7: 9c, 0x83c: 14, 0xa6b: ed, 0xad5: 4d}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0xd797fb380b4769c9, a1: 0x53f, memory: {0x540: d9}}
    run: hl.sbi a0, [a1, 1]
    expect: {memory: {0x540: c9}}
  - name: down across a line
    given: {a0: 0xc26aa68b4c844404, a1: 0xa80, memory: {0xa7f: a5}}
    expect: {memory: {0xa7f: 04}}
  - name: up across a page
    given: {a0: 0x1ae4606ab361ebd7, a1: 0x4fff, memory_size: 32768, memory: {0x5000: ef}}
    run: hl.sbi a0, [a1, 1]
    expect: {memory: {0x5000: d7}}
  - name: down across a page
    given: {a0: 0x1649faa1bfd26cc2, a1: 0xf000, memory_size: 65536, memory: {0xefff: 9f}}
    expect: {memory: {0xefff: c2}}
  - name: up past the top
    given: {a0: 0xbf187d7b3b17a8f6, a1: -1, memory: {0x1: 23}}
    run: hl.sbi a0, [a1, 2]
    expect: {memory: {0x1: f6}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x4e88d71b502499d7, a1: 0xff0, ring: 1, memory: {0xfff: a9}}
    run: hl.sbi a0, [a1, 15]
    expect: {memory: {0xfff: d7}}
  - name: the end of an application's memory
    given: {a0: 0xc362300ebd79baea, a1: 0xc00, ring: 2, memory: {0xbff: 2f}}
    expect: {memory: {0xbff: ea}}
