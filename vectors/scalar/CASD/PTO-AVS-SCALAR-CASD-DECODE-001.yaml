id: PTO-AVS-SCALAR-CASD-DECODE-001
summary: The fixed bits and the fields of CASD
instruction: CASD
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s3: -91, s5: 0x64c6262b4d97709, s6: 0x5b8, s8: 0x7e8ad2444beffb24, memory: {0x5b8: 24fbef4b44d28a7e}}
    run: casd.aq [s6], s8, s5, ->s3
    expect: {s3: 0x7e8ad2444beffb24, memory: {0x5b8: 0977d9b462624c06}}
  - name: pattern 2
    given: {a3: 0xd1be38e466bf4db, s5: 0x4f8, t: [24, 0x311d25406e99fed7], memory: {0x4f8: dbf46b468ee31b0d}}
    run: casd [s5], a3, t#2, ->discard24
    expect: {memory: {0x4f8: d7fe996e40251d31}}
  - name: pattern 3
    given: {a5: -91, a6: 0x25df109d0f3f8e4, ra: 0xa40, s4: 0x8e8101c6c84bba91, memory: {0xa40: e4f8f3d009f15d02}}
    run: casd.aq [ra], a6, s4, ->a5
    expect: {a5: 0x25df109d0f3f8e4, memory: {0xa40: 91ba4bc8c601818e}}
  - name: pattern 4
    given: {ra: 0x8e99f76e78f78887, s1: 0xa9d854162e45463, s5: -91, s8: 0x770, memory: {0x770: 6354e46241859d0a}}
    run: casd.rl [s8], s1, ra, ->s5
    expect: {s5: 0xa9d854162e45463, memory: {0x770: 8788f7786ef7998e}}
  - name: pattern 5
    given: {a0: 0x986c31cbbc10da5a, s3: 0x938, s7: -91, x0: 0x567101e723100bc2, memory: {0x938: 5ada10bccb316c98}}
    run: casd.rl [s3], a0, x0, ->s7
    expect: {s7: 0x986c31cbbc10da5a, memory: {0x938: c20b1023e7017156}}
  - name: pattern 6
    given: {a1: 0xa873cf09d89eedd9, s1: 0x4d8, s2: -91, x2: 0xeae65390b9a46e8c, memory: {0x4d8: 8c6ea4b99053e6ea}}
    run: casd.rl [s1], x2, a1, ->s2
    expect: {s2: 0xeae65390b9a46e8c, memory: {0x4d8: d9ed9ed809cf73a8}}
  - name: pattern 7
    given: {sp: -91, a2: 0x5f465b8d0984db22, a3: 0xaf8, t: [24, 0x4f9d237232770a3d], memory: {0xaf8: 3d0a773272239d4f}}
    run: casd.aq [a3], t#2, a2, ->sp
    expect: {sp: 0x4f9d237232770a3d, memory: {0xaf8: 22db84098d5b465f}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x800, a1: 0x34a17fde7f8421a6, a2: 0x45f255f20de9bcfb, a3: -91, memory: {0x800: a621847fde7fa134}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x20313293
  - name: bit 4
    run: 0x2031328b
  - name: bit 5
    run: 0x203132bb
  - name: bit 6
    run: 0x203132db
  - name: bit 14
    run: 0x2031729b
