id: PTO-AVS-AGU-HL-SDI-EXEC-001
summary: "HL.SDI: elements, lanes"
instruction: HL.SDI
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, a1: 0x7c0, memory: {0x82e: 9cb0ffffffffffff ff7ff6b7}}
    run: hl.sdi a0, [a1, 14]
    expect: {memory: {0x830: 0000000000000080}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, a1: 0xa80, memory: {0xa6e: 1a9f000000000000 00803d20}}
    run: hl.sdi a0, [a1, -2]
    expect: {memory: {0xa70: ffffffffffffff7f}}
  - name: mixed bytes
    given: {a0: 0xf5f70c79c3588622, a1: 0x5e8, memory: {0x5fe: b250dd79a73c86f3 080a9c32}}
    run: hl.sdi a0, [a1, 3]
    expect: {memory: {0x600: 228658c3790cf7f5}}
  - name: their complement
    given: {a0: 0xa08f3863ca779dd, a1: 0x4a0, memory: {0x4f6: 04de228658c3790c f7f55125}}
    run: hl.sdi a0, [a1, 11]
    expect: {memory: {0x4f8: dd79a73c86f3080a}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x91d727ac57bb9331, a0: 0x598, a1: 0x88de37c2d6f7c9f, a2: 0x6e8, memory: {0x600: 1b8d7cd7fd4fe6b6, 0x688: f52e9e4031dfc949}}
    run: hl.sdi sp, [a0, 13]; hl.sdi a1, [a2, -12]
    expect: {memory: {0x600: 3193bb57ac27d791, 0x688: 9f7c6f2d7ce38d08}}
