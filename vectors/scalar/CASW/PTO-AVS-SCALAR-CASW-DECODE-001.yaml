id: PTO-AVS-SCALAR-CASW-DECODE-001
summary: The fixed bits and the fields of CASW
instruction: CASW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: -91, a4: 0x5ebccd71ec810086, ra: 0x468, s1: 0xb5fb0b18aaa2112c, memory: {0x468: 860081ec}}
    run: casw.rl [ra], a4, s1, ->a1
    expect: {a1: 0xffffffffec810086, memory: {0x468: 2c11a2aa}}
  - name: pattern 2
    given: {sp: 0x4b8, a6: -91, s2: 0x9a005a20c9e8182c, s8: 0xd8ac158e0db7d7ec, memory: {0x4b8: ecd7b70d}}
    run: casw.aqrl [sp], s8, s2, ->a6
    expect: {a6: 0xdb7d7ec, memory: {0x4b8: 2c18e8c9}}
  - name: pattern 3
    given: {s0: 0xce4e50dc62322cd8, s5: 0x602b1dde559ef4b2, s7: 0x69c, memory: {0x69c: b2f49e55}}
    run: casw [s7], s5, s0, ->discard24
    expect: {memory: {0x69c: d82c3262}}
  - name: pattern 4
    given: {a0: 0x2574b918275503c9, s2: 0x56c, s7: 0xfee2308a658a34f6, x3: -91, memory: {0x56c: c9035527}}
    run: casw.aq [s2], a0, s7, ->x3
    expect: {x3: 0x275503c9, memory: {0x56c: f6348a65}}
  - name: pattern 5
    given: {a0: 0xe637eb56674ad0db, s1: -91, s2: 0xfbec062ea3e75f11, u: [28, 0xaac], memory: {0xaac: 115fe7a3}}
    run: casw.rl [u#2], s2, a0, ->s1
    expect: {s1: 0xffffffffa3e75f11, memory: {0xaac: dbd04a67}}
  - name: pattern 6
    given: {s1: 0x6e21b041defc5aac, s7: -91, x1: 0x23d12d4fb11d1e38, x2: 0xae8, memory: {0xae8: ac5afcde}}
    run: casw.aq [x2], s1, x1, ->s7
    expect: {s7: 0xffffffffdefc5aac, memory: {0xae8: 381e1db1}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x660, a1: 0x3b9361b27d30d37c, a2: 0xd44819db4d129bed, a3: -91, memory: {0x660: 7cd3307d}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x22312293
  - name: bit 6
    run: 0x223122db
  - name: bit 14
    run: 0x2231629b
