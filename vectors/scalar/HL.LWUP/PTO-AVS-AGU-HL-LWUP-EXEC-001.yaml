id: PTO-AVS-AGU-HL-LWUP-EXEC-001
summary: "HL.LWUP: elements, lanes"
instruction: HL.LWUP
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.lwup [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x740, a1: 12, memory: {0x74a: 80e300000080ffff ff7f5c42}}
    expect: {a2: 0x80000000, a3: 0x7fffffff}
  - name: the largest
    given: {a0: 0x696, a1: -10, memory: {0x68a: 5457ffffff7f0100 00808b67}}
    expect: {a2: 0x7fffffff, a3: 0x80000001}
  - name: mixed bytes
    given: {a0: 0x503, a1: 1, memory: {0x502: ae3afcb95ce50346 a31a8754}}
    expect: {a2: 0xe55cb9fc, a3: 0x1aa34603}
  - name: their complement
    given: {a0: 0x543, a1: -7, memory: {0x53a: 0ec70346a31afcb9 5ce59068}}
    expect: {a2: 0x1aa34603, a3: 0xe55cb9fc}
  - name: zero, from address 0
    given: {a0: -8, a1: 8}
    expect: {a2: 0, a3: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x5fd, a0: 3, a3: 0x64b, a4: -7, a7: 0x692, ra: -10, s2: 0x6d3, memory: {0x600: db8603e411063732, 0x644: 0d46f98519fcd0ed, 0x688: d5f9af72d39a7a38, 0x6cc: 89931c7d27981b68}}
    run: hl.lwup [sp, a0], ->a1, a2; hl.lwup [a3, a4], ->a5, a6; hl.lwup [a7, ra], ->s0, s1; hl.lwup [s2, a4], ->s3, s4
    expect: {a1: 0xe40386db, a2: 0x32370611, a5: 0x85f9460d, a6: 0xedd0fc19, s0: 0x72aff9d5, s1: 0x387a9ad3, s3: 0x7d1c9389, s4: 0x681b9827}
