id: PTO-AVS-AGU-HL-SBP-BOUND-001
summary: HL.SBP at the limits of its offset and of memory
instruction: HL.SBP
origin: avs fill, with the model's results
run: hl.sbp a0, a1, [a2, a3]
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xccd5f33e960f90f7, a1: 0x5cf24d74df2bc083, a2: 0xc4e0b567f209f9d8, a3: 0x3b1f4a980df60b2b, memory: {0x503: 7b7f}}
    expect: {memory: {0x503: f783}}
  - name: its complement
    given: {a0: 0xfe53d65ce8f4377a, a1: 0x626a49770d8f6d29, a2: 0x3b1f4a980df6146f, a3: 0xc4e0b567f209f4d4, memory: {0x943: 037d}}
    expect: {memory: {0x943: 7a29}}
  - name: ".sw of a negative word"
    given: {a0: 0xc0a1984c78bef7ac, a1: 0x9a4180a154f45824, a2: 0x448fa538, a3: 0x12e41d9dbb706434, memory: {0x96c: 5d97}}
    run: hl.sbp a0, a1, [a2, a3.sw]
    expect: {memory: {0x96c: ac24}}
  - name: ".uw of a negative word"
    given: {a0: 0xa9188b4544d277a0, a1: 0xee49d3e9ac5f276, a2: 0xffffffff6e08041b, a3: 0x6f2e4f6d91f8012b, memory: {0x546: 4d01}}
    run: hl.sbp a0, a1, [a2, a3.uw]
    expect: {memory: {0x546: a076}}
  - name: ".neg of a negative word"
    given: {a0: 0xaa9f506ef2db1cae, a1: 0x22d010b2db1744c8, a2: 0x50a58bd5967ef194, a3: 0x50a58bd5967ee93c, memory: {0x858: c931}}
    run: hl.sbp a0, a1, [a2, a3.neg]
    expect: {memory: {0x858: aec8}}
  - name: ".sw of a positive word"
    given: {a0: 0x3c1fbd87cd2a50, a1: 0xfc236542c95fc0c3, a2: 0xffffffff876d189c, a3: 0xb88bd1897892ee19, memory: {0x6b5: 1dc5}}
    run: hl.sbp a0, a1, [a2, a3.sw]
    expect: {memory: {0x6b5: 50c3}}
  - name: a page back
    given: {a0: 0x93eec38694231ba2, a1: 0x904bd8b0838b70ce, a2: 0x161c, a3: 0xfffffffffffff000, memory: {0x61c: fb47}}
    expect: {memory: {0x61c: a2ce}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x8bd6b82a1dfbcf53, a1: 0x128b24db44ee420a, a2: 0x1003, a3: -5, memory: {0xffe: d5dd}}
    expect: {memory: {0xffe: 530a}}
  - name: the end of an application's memory
    given: {a0: 0xe20684c6a531a2a8, a1: 0x20133bc7e1eb88b0, a2: 0xc06, a3: -8, ring: 2, memory: {0xbfe: 01b5}}
    expect: {memory: {0xbfe: a8b0}}
