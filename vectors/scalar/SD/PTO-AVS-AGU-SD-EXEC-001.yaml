id: PTO-AVS-AGU-SD-EXEC-001
summary: "SD: elements, lanes"
instruction: SD
origin: avs fill, with the model's results
run: sd a0, [a1, a2<<3]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, a1: 0xa00, a2: 14, memory: {0xa6e: 59d1ffffffffffff ff7fbca4}}
    expect: {memory: {0xa70: 0000000000000080}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x958, a2: 9, memory: {0x99e: ac37000000000000 0080de63}}
    expect: {memory: {0x9a0: ffffffffffffff7f}}
  - name: mixed bytes
    given: {a0: 0xc0d25954a4938fe4, a1: 0xa08, a2: -3, memory: {0x9ee: 52f51b706c5baba6 2d3fee30}}
    expect: {memory: {0x9f0: e48f93a45459d2c0}}
  - name: their complement
    given: {a0: 0x3f2da6ab5b6c701b, a1: 0x800, a2: -7, memory: {0x7c6: 0df6e48f93a45459 d2c0f7a6}}
    expect: {memory: {0x7c8: 1b706c5baba62d3f}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x72d2e37f04561ef3, a0: 0x610, a1: -2, a2: 0x90a580a51e24ac0f, a3: 0x630, a4: 11, memory: {0x600: 6d22e89760ee7a65, 0x688: 11cd5aa0f4bff3b1}}
    run: sd sp, [a0, a1<<3]; sd a2, [a3, a4<<3]
    expect: {memory: {0x600: f31e56047fe3d272, 0x688: 0fac241ea580a590}}
