id: PTO-AVS-AGU-SDI-U-BOUND-001
summary: "SDI.U: offsets, crossings, last places"
instruction: SDI.U
origin: avs fill, with the model's results
run: sdi.u a0, [a1, 8]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x772b76c405beb585, a0: 0x618, a1: 0xe645ecfc46db5412, a2: 0x737, a3: 0xfc5e58bf6740a1b0, a4: 0x9e9, a5: 0x2430be9a428876e2, a6: 0xfffffffffffffd51, a7: 0xb58a69b013ce9218, ra: 0xd78, memory: {0x550: 119020256a4be67a, 0x578: ebc141a5b78dc0a7, 0x618: 274eb10f6a9f3d03, 0x738: a38e0258a73b1481, 0x9e8: dd59aad8f9a02336}}
    run: sdi.u sp, [a0, 0]; sdi.u a1, [a2, 1]; sdi.u a3, [a4, -1]; sdi.u a5, [a6, 0x7ff]; sdi.u a7, [ra, -0x800]
    expect: {memory: {0x550: e27688429abe3024, 0x578: 1892ce13b0698ab5, 0x618: 85b5be05c4762b77, 0x738: 1254db46fcec45e6, 0x9e8: b0a14067bf585efc}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x5a838cc65626554d, a1: 0x538, memory: {0x540: 5393521c0a0b934b}}
    expect: {memory: {0x540: 4d552656c68c835a}}
  - name: down across a line
    given: {a0: 0x9180d2b090ed27fc, a1: 0xa80, memory: {0xa78: 0f9d9ab0e0594fd2}}
    run: sdi.u a0, [a1, -8]
    expect: {memory: {0xa78: fc27ed90b0d28091}}
  - name: up across a page
    given: {a0: 0x8a65f6e46b28b1b1, a1: 0x4ff8, memory_size: 32768, memory: {0x5000: ff0f062d66d2b228}}
    expect: {memory: {0x5000: b1b1286be4f6658a}}
  - name: down across a page
    given: {a0: 0x32205cbd99b480b3, a1: 0xf000, memory_size: 65536, memory: {0xeff8: f142af78264b613b}}
    run: sdi.u a0, [a1, -8]
    expect: {memory: {0xeff8: b380b499bd5c2032}}
  - name: up past the top
    given: {a0: 0x1d235db4e0e1c988, a1: -8, memory: {0x8: dbbf490b29d1673d}}
    run: sdi.u a0, [a1, 16]
    expect: {memory: {0x8: 88c9e1e0b45d231d}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xcb6b717bd063cf3e, a1: 0xfec, ring: 1, memory: {0xff8: d1c93dee46818a20}}
    run: sdi.u a0, [a1, 12]
    expect: {memory: {0xff8: 3ecf63d07b716bcb}}
  - name: the end of an application's memory
    given: {a0: 0xa3244eda9b5fabb1, a1: 0xbfd, ring: 11, memory: {0xbf8: b3ee30a53c2a0a96}}
    run: sdi.u a0, [a1, -5]
    expect: {memory: {0xbf8: b1ab5f9bda4e24a3}}
