id: PTO-AVS-AGU-HL-SBP-BOUND-001
summary: HL.SBP at the limits of its offset and of memory
instruction: HL.SBP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xccd5f33e960f90f7, a1: 0x5cf24d74df2bc083, a2: 0xc4e0b567f209f9d8, a3: 0x3b1f4a980df60b2b, memory: {0x503: 7b7f}}
    run: hl.sbp a0, a1, [a2, a3]
    expect: {memory: {0x503: f783}}
  - name: its complement
    given: {a0: 0xfe53d65ce8f4377a, a1: 0x626a49770d8f6d29, a2: 0x3b1f4a980df6146f, a3: 0xc4e0b567f209f4d4, memory: {0x943: 037d}}
    run: hl.sbp a0, a1, [a2, a3]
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
- rule: The last bytes that a ring may reach are like any others
  run: hl.sbp a0, a1, [a2, a3]
  cases:
  - name: the end of memory
    given: {a0: 0x60b456cee14a16b, a1: 0x1dfbcf53462335c0, a2: 0xffa, a3: 4, memory: {0xffe: 2bdb}}
    expect: {memory: {0xffe: 6bc0}}
  - name: the end of an application's memory
    given: {a0: 0xdee3d72fbbaec677, a1: 0x22a6b78c6953103, a2: 0xc05, a3: -7, core_state: 2, memory: {0xbfe: 4bc7}}
    expect: {memory: {0xbfe: 7703}}
