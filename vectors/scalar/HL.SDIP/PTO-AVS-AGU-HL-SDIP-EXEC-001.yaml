id: PTO-AVS-AGU-HL-SDIP-EXEC-001
summary: "HL.SDIP: elements, lanes"
instruction: HL.SDIP
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff, a2: 0xa88, memory: {0xae6: 3f10ffffffffffff ff7f000000000000 00801f1b}}
    run: hl.sdip a0, a1, [a2, 12]
    expect: {memory: {0xae8: 0000000000000080 ffffffffffffff7f}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000001, a2: 0x9b8, memory: {0xa26: 65aa000000000000 0080feffffffffff ff7f0964}}
    run: hl.sdip a0, a1, [a2, 14]
    expect: {memory: {0xa28: ffffffffffffff7f 0100000000000080}}
  - name: mixed bytes
    given: {a0: 0xe03a55dfe649bec3, a1: 0x1fc5aa2019b6413c, a2: 0x660, memory: {0x616: 16443c41b61920aa c51fc3be49e6df55 3ae0d425}}
    run: hl.sdip a0, a1, [a2, -9]
    expect: {memory: {0x618: c3be49e6df553ae0 3c41b61920aac51f}}
  - name: their complement
    given: {a0: 0x1fc5aa2019b6413c, a1: 0xe03a55dfe649bec3, a2: 0xa98, memory: {0xace: 0672c3be49e6df55 3ae03c41b61920aa c51f51ae}}
    run: hl.sdip a0, a1, [a2, 7]
    expect: {memory: {0xad0: 3c41b61920aac51f c3be49e6df553ae0}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x61475ba862ca1ec, a0: 0xfd3b0969d23018f0, a1: 0x5e0, a2: 0xb2a08cbe2bb7b681, a3: 0x9ff04d7a8f28625a, a4: 0x660, memory: {0x600: 351ed7aad1b8c5f1 d1035f9ea0d08f8f, 0x688: f71fc15070ee0ad4 c7c1284f3ebf5df0}}
    run: hl.sdip sp, a0, [a1, 4]; hl.sdip a2, a3, [a4, 5]
    expect: {memory: {0x600: eca12c86ba751406 f01830d269093bfd, 0x688: 81b6b72bbe8ca0b2 5a62288f7a4df09f}}
