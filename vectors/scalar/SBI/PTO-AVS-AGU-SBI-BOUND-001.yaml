id: PTO-AVS-AGU-SBI-BOUND-001
summary: "SBI: offsets, crossings, last places"
instruction: SBI
origin: avs fill, with the model's results
run: sbi a0, [a1, 1]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x1f3f2027d2d912e7, a0: 0x684, a1: 0xef018c545408e4e9, a2: 0xafb, a3: 0xb7b17c7f72c08a5f, a4: 0x8dc, a5: 0xa5931a039b7f6278, a6: 0xf0, a7: 0x5ee27a7a70bbd88b, ra: 0xf39, memory: {0x684: 55, 0x739: a9, 0x8db: 01, 0x8ef: bb, 0xafc: ad}}
    run: sbi sp, [a0, 0]; sbi a1, [a2, 1]; sbi a3, [a4, -1]; sbi a5, [a6, 0x7ff]; sbi a7, [ra, -0x800]
    expect: {memory: {0x684: e7, 0x739: 8b, 0x8db: 5f, 0x8ef: 78, 0xafc: e9}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x82fc9e39393674bd, a1: 0x53f, memory: {0x540: b1}}
    expect: {memory: {0x540: bd}}
  - name: down across a line
    given: {a0: 0x3150e6892a672795, a1: 0xa80, memory: {0xa7f: 89}}
    run: sbi a0, [a1, -1]
    expect: {memory: {0xa7f: 95}}
  - name: up across a page
    given: {a0: 0x3cc7ee6ddcfdf7a5, a1: 0x4fff, memory_size: 32768, memory: {0x5000: 29}}
    expect: {memory: {0x5000: a5}}
  - name: down across a page
    given: {a0: 0x873f8e8c064f3b65, a1: 0xf000, memory_size: 65536, memory: {0xefff: 0b}}
    run: sbi a0, [a1, -1]
    expect: {memory: {0xefff: 65}}
  - name: up past the top
    given: {a0: 0x276be35174e6c68f, a1: -1, memory: {0x1: c5}}
    run: sbi a0, [a1, 2]
    expect: {memory: {0x1: 8f}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x5a797afcf9676e, a1: 0xff5, ring: 1, memory: {0xfff: 71}}
    run: sbi a0, [a1, 10]
    expect: {memory: {0xfff: 6e}}
  - name: the end of an application's memory
    given: {a0: 0xb59633a1029ac355, a1: 0xbfe, ring: 2, memory: {0xbff: 07}}
    expect: {memory: {0xbff: 55}}
