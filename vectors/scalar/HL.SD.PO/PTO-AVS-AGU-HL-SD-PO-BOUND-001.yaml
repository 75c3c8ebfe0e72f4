id: PTO-AVS-AGU-HL-SD-PO-BOUND-001
summary: HL.SD.PO at the limits of its offset and of memory
instruction: HL.SD.PO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sd.po a0, [a1, a2<<3], ->a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xd161600393825c14, a1: 0x620, a2: 0x87dd0cd345721f46, memory: {0x620: 1787363f7fa0c6d9}}
    expect: {a3: 0x3ee8669a2b910050, memory: {0x620: 145c8293036061d1}}
  - name: its complement
    given: {a0: 0x5be42fb26f59ccd5, a1: 0x680, a2: 0x7822f32cba8de0b9, memory: {0x680: b9afb823137434ad}}
    expect: {a3: 0xc1179965d46f0c48, memory: {0x680: d5cc596fb22fe45b}}
  - name: ".sw of a negative word"
    given: {a0: 0x75881e060aafe424, a1: 0x610, a2: 0x5a0ee12193ee1325, memory: {0x610: e5f3026379c57f0f}}
    run: hl.sd.po a0, [a1, a2.sw<<3], ->a3
    expect: {a3: 0xfffffffc9f709f38, memory: {0x610: 24e4af0a061e8875}}
  - name: ".uw of a negative word"
    given: {a0: 0xd3cb3379287265, a1: 0x810, a2: 0x579e95dfabce4005, memory: {0x810: c3d4070eba85284d}}
    run: hl.sd.po a0, [a1, a2.uw<<3], ->a3
    expect: {a3: 0x55e720838, memory: {0x810: 6572287933cbd300}}
  - name: ".neg of a negative word"
    given: {a0: 0x258343a2e663704, a1: 0x728, a2: 0x3f2bc5cf86dab832, memory: {0x728: 831ded8dcc686bda}}
    run: hl.sd.po a0, [a1, a2.neg<<3], ->a3
    expect: {a3: 0x6a1d183c92a4598, memory: {0x728: 0437662e3a345802}}
  - name: ".sw of a positive word"
    given: {a0: 0xfd1714affdb5a390, a1: 0x6a8, a2: 0xd8001cf35fc239eb, memory: {0x6a8: 5f45465c0b1cb139}}
    run: hl.sd.po a0, [a1, a2.sw<<3], ->a3
    expect: {a3: 0x2fe11d600, memory: {0x6a8: 90a3b5fdaf1417fd}}
  - name: a page back
    given: {a0: 0x188aa692da723e3d, a1: 0x688, a2: 0xfffffffffffffe00, memory: {0x688: fb6b2938de31229d}}
    expect: {a3: 0xfffffffffffff688, memory: {0x688: 3d3e72da92a68a18}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xc1e13dbfaf4f0ebe, a1: 0xff8, a2: -15, memory: {0xff8: 4d499e362df53ed8}}
    expect: {a3: 0xf80, memory: {0xff8: be0e4fafbf3de1c1}}
  - name: the end of an application's memory
    given: {a0: 0x4d937fbf96e18e78, a1: 0xbf8, a2: -3, ring: 12, memory: {0xbf8: 17d621ce3f8801e4}}
    expect: {a3: 0xbe0, memory: {0xbf8: 788ee196bf7f934d}}
