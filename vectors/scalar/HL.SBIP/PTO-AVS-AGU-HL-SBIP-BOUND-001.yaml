id: PTO-AVS-AGU-HL-SBIP-BOUND-001
summary: "HL.SBIP: offsets, crossings, last places"
instruction: HL.SBIP
origin: avs fill, with the model's results
run: hl.sbip a0, a1, [a2, 1]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xa406b4e924522e5c, a0: 0x687740111f61c554, a1: 0x934, a2: 0x3bc9766e85d785e1, a3: 0xecde475b68fed760, a4: 0x80b, a5: 0x48c0477771c62c3b, a6: 0x2b43e90855020a4, a7: 0x999, ra: 0xf85e2a062da7eb3b, s0: 0xce154fb2fa0eaa5f, s1: 0xffffffffffff048f, s2: 0xaf677f311b47b111, s3: 0xd79a549a897492f8, s4: 0x10a69, memory: {0x48e: 7da3, 0x80c: 21bb, 0x934: a539, 0x998: 45b7, 0xa69: 0929}}
    run: hl.sbip sp, a0, [a1, 0]; hl.sbip a2, a3, [a4, 1]; hl.sbip a5, a6, [a7, -1]; hl.sbip ra, s0, [s1, 0xffff]; hl.sbip s2, s3, [s4, -0x10000]
    expect: {memory: {0x48e: 3b5f, 0x80c: e160, 0x934: 5c54, 0x998: 3ba4, 0xa69: 11f8}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x99969fc1258cc788, a1: 0x4383d10819865242, a2: 0x53f, memory: {0x540: 351b}}
    expect: {memory: {0x540: 8842}}
  - name: down across a line
    given: {a0: 0x88a5d3f794e58c79, a1: 0x7319f5da429adad5, a2: 0xa80, memory: {0xa7f: dbf7}}
    run: hl.sbip a0, a1, [a2, -1]
    expect: {memory: {0xa7f: 79d5}}
  - name: up across a page
    given: {a0: 0xfc44e26034ab009b, a1: 0xa77fb9cc44912766, a2: 0x4fff, memory_size: 32768, memory: {0x5000: 216d}}
    expect: {memory: {0x5000: 9b66}}
  - name: down across a page
    given: {a0: 0xb3b3a7c79f6a4547, a1: 0x8e342bf0f8cec9be, a2: 0xf000, memory_size: 65536, memory: {0xefff: 8345}}
    run: hl.sbip a0, a1, [a2, -1]
    expect: {memory: {0xefff: 47be}}
  - name: up past the top
    given: {a0: 0x973083c42c15a3cc, a1: 0x60b3469fc507c0d9, a2: -1, memory: {0x1: 91fb}}
    run: hl.sbip a0, a1, [a2, 2]
    expect: {memory: {0x1: ccd9}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1eb744d7e6efe60b, a1: 0x1ac749eb97373f87, a2: 0xffa, ring: 1, memory: {0xffe: ed7f}}
    run: hl.sbip a0, a1, [a2, 4]
    expect: {memory: {0xffe: 0b87}}
  - name: the end of an application's memory
    given: {a0: 0xb9c59246163a7a2d, a1: 0xe20ea0f4d5cf851b, a2: 0xc0c, ring: 12, memory: {0xbfe: bda7}}
    run: hl.sbip a0, a1, [a2, -14]
    expect: {memory: {0xbfe: 2d1b}}
