id: PTO-AVS-AGU-HL-LWIP-EXEC-001
summary: "HL.LWIP: elements, lanes"
instruction: HL.LWIP
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x4ac, memory: {0x4da: 4f8f00000080ffff ff7fde08}}
    run: hl.lwip [a0, 12], ->a1, a2
    expect: {a1: 0xffffffff80000000, a2: 0x7fffffff}
  - name: the largest
    given: {a0: 0x460, memory: {0x496: 8cb0ffffff7f0100 0080f554}}
    run: hl.lwip [a0, 14], ->a1, a2
    expect: {a1: 0x7fffffff, a2: 0xffffffff80000001}
  - name: mixed bytes
    given: {a0: 0x6d4, memory: {0x6f6: 23fd64f275fc9b0d 8a03e8f3}}
    run: hl.lwip [a0, 9], ->a1, a2
    expect: {a1: 0xfffffffffc75f264, a2: 0x38a0d9b}
  - name: their complement
    given: {a0: 0x4e4, memory: {0x4b6: 61379b0d8a0364f2 75fcfc4c}}
    run: hl.lwip [a0, -11], ->a1, a2
    expect: {a1: 0x38a0d9b, a2: 0xfffffffffc75f264}
  - name: zero, from address 0
    given: {a0: 36}
    run: hl.lwip [a0, -9], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x610, a2: 0x674, a5: 0x6c0, ra: 0x6ec, memory: {0x600: d3a81d21615389e9, 0x644: fdcc856663edd553, 0x688: 7dd0ce93d92007b4, 0x6cc: ede5c1a7cba3be7c}}
    run: hl.lwip [sp, -4], ->a0, a1; hl.lwip [a2, -12], ->a3, a4; hl.lwip [a5, -14], ->a6, a7; hl.lwip [ra, -8], ->s0, s1
    expect: {a0: 0x211da8d3, a1: 0xffffffffe9895361, a3: 0x6685ccfd, a4: 0x53d5ed63, a6: 0xffffffff93ced07d, a7: 0xffffffffb40720d9, s0: 0xffffffffa7c1e5ed, s1: 0x7cbea3cb}
