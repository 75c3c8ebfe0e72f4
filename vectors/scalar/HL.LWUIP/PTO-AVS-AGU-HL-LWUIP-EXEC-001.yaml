id: PTO-AVS-AGU-HL-LWUIP-EXEC-001
summary: "HL.LWUIP: elements, lanes"
instruction: HL.LWUIP
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x5f4, memory: {0x61e: 976800000080ffff ff7f2038}}
    run: hl.lwuip [a0, 11], ->a1, a2
    expect: {a1: 0x80000000, a2: 0x7fffffff}
  - name: the largest
    given: {a0: 0xae4, memory: {0xaae: fb3dffffff7f0100 0080a0a5}}
    run: hl.lwuip [a0, -13], ->a1, a2
    expect: {a1: 0x7fffffff, a2: 0x80000001}
  - name: mixed bytes
    given: {a0: 0x8d0, memory: {0x8aa: a5619a0656e465f9 a91b751e}}
    run: hl.lwuip [a0, -9], ->a1, a2
    expect: {a1: 0xe456069a, a2: 0x1ba9f965}
  - name: their complement
    given: {a0: 0x908, memory: {0x8ce: 382265f9a91b9a06 56e4d3e2}}
    run: hl.lwuip [a0, -14], ->a1, a2
    expect: {a1: 0x1ba9f965, a2: 0xe456069a}
  - name: zero, from address 0
    given: {a0: 16}
    run: hl.lwuip [a0, -4], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x5d0, a2: 0x638, a5: 0x6ac, ra: 0x6f0, memory: {0x600: 6de3f0e50534aaa2, 0x644: bbc75ce7c7a7d543, 0x688: 43c36c3993f9822d, 0x6cc: 775a48e9d75cf4d3}}
    run: hl.lwuip [sp, 12], ->a0, a1; hl.lwuip [a2, 3], ->a3, a4; hl.lwuip [a5, -9], ->a6, a7; hl.lwuip [ra, -9], ->s0, s1
    expect: {a0: 0xe5f0e36d, a1: 0xa2aa3405, a3: 0xe75cc7bb, a4: 0x43d5a7c7, a6: 0x396cc343, a7: 0x2d82f993, s0: 0xe9485a77, s1: 0xd3f45cd7}
