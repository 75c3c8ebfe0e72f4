id: PTO-AVS-AGU-SH-BOUND-001
summary: SH at the limits of its offset and of memory
instruction: SH
origin: avs fill, with the model's results
run: sh a0, [a1, a2<<1]
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x1b192e4cf1ca5569, a1: 0xce825b9f3127aaa4, a2: 0x98bed230676c2dfb, memory: {0x69a: cb37}}
    expect: {memory: {0x69a: 6955}}
  - name: its complement
    given: {a0: 0xc69e2a464db6c0e2, a1: 0x317da460ced862d4, a2: 0x67412dcf9893d204, memory: {0x6dc: 9780}}
    expect: {memory: {0x6dc: e2c0}}
  - name: ".sw of a negative word"
    given: {a0: 0x65a23f2e90fa6265, a1: 0x86dee044, a2: 0x10c96debbc909290, memory: {0x564: db2b}}
    run: sh a0, [a1, a2.sw<<1]
    expect: {memory: {0x564: 6562}}
  - name: ".uw of a negative word"
    given: {a0: 0x3f6f3fdcaf7dddf4, a1: 0xfffffffeaef7bdb4, a2: 0x24f90c03a884256a, memory: {0x888: 63d4}}
    run: sh a0, [a1, a2.uw<<1]
    expect: {memory: {0x888: f4dd}}
  - name: ".neg of a negative word"
    given: {a0: 0x9b5d71c0af033785, a1: 0xe29e2db73c712f0c, a2: 0x714f16db9e389531, memory: {0x4aa: 318b}}
    run: sh a0, [a1, a2.neg<<1]
    expect: {memory: {0x4aa: 8537}}
  - name: ".sw of a positive word"
    given: {a0: 0x36066d1b40790b0e, a1: 0xffffffff017e396e, a2: 0x995623537f40e77e, memory: {0x86a: bb71}}
    run: sh a0, [a1, a2.sw<<1]
    expect: {memory: {0x86a: 0e0b}}
  - name: a page back
    given: {a0: 0xa56415d0b49c18be, a1: 0x16b2, a2: 0xfffffffffffff800, memory: {0x6b2: 0d24}}
    expect: {memory: {0x6b2: be18}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1063ce0939c435a6, a1: 0xfe6, a2: 12, ring: 1, memory: {0xffe: b358}}
    expect: {memory: {0xffe: a635}}
  - name: the end of an application's memory
    given: {a0: 0xc814b7c135695f36, a1: 0xbee, a2: 8, ring: 2, memory: {0xbfe: 2d15}}
    expect: {memory: {0xbfe: 365f}}
